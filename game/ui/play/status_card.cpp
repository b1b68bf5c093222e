#include <algorithm>

#include "game/model/play/captions.h"
#include "game/ui/board/picture_tiles.h"
#include "game/ui/dialogs/goal_dialog.h"
#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {
void draw_status_card(Frame& frame, Rect rect, const Play& play) {
    const Game& game = play.game();
    Rect inside = card(frame, rect);

    const Rect goal = inside.cut_right(inside.h + 6, 6).inset(0, -3);
    if (sense(frame, goal, "goal").clicked) frame.open<GoalDialog>(game.goal());
    draw_goal(frame, goal, game.goal());
    frame.paint.text(inside.cut_right(32, 4), "Goal", Font::caption, frame.theme.muted, Align::right);

    const bool shows_distance = play.help() != HelpLevel::off;
    const float width = shows_distance ? std::min(inside.w * 0.3F, (inside.w - 120) / 2) : inside.w / 2;
    const Font font = width < 100 ? Font::headline : Font::figure;
    draw_figure(frame, inside.cut_left(width), "Moves", with_commas(game.move_count()), font);
    const Rect time = inside.cut_left(width);
    if (game.is_clock_running()) {
        if (button(frame, time.inset(-2, -4).moved({-10, 0}), "", {.look = Look::quiet, .id = "pause"}))
            frame.send(command::TogglePause{});
        for (const float across : {6.0F, 12.0F})
            frame.paint.fill(
                {time.x + frame.paint.width_of("Time", Font::caption) + across, time.y + 7, 3, 10},
                frame.theme.muted);
    }
    draw_figure(frame, time, "Time", clock_text(game.seconds()), font);
    if (!shows_distance) return;
    const std::string distance =
        play.analysis().estimators().empty() ? "…" : bounds_text(play.analysis().now().distance);
    draw_figure(frame, inside, "Shortest from here", game.is_solvable() ? distance : "No way", font);
}

}  // namespace tilewise::ui
