#include "game/model/core/game_kind.h"
#include "game/model/play/captions.h"
#include "game/model/screen/commands.h"
#include "game/ui/board/picture_tiles.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

/// Two bars after the caption "Time".
void draw_pause_sign(Frame& frame, Rect rect) {
    const float line = frame.paint.line_height(Font::caption);
    const float bar = line / 6;
    rect.cut_left(space::small + frame.paint.width_of("Time", Font::caption), space::tiny + 2);
    Rect sign = rect.cut_top(line).centred(rect.w, line * 0.55F);
    frame.paint.fill(sign.cut_left(bar, bar), frame.theme.muted);
    frame.paint.fill(sign.cut_left(bar), frame.theme.muted);
}

/// It is also the button that pauses.
Element clock_figure(const Frame& frame, const Play& play, Font font) {
    const Game& game = play.game();
    const Element time = at_least(figure("Time", play.hides_clock() ? "–" : clock_text(game.seconds()), font),
                                  Span::exactly(frame.paint.width_of("Time", Font::caption) + space::large));
    const Element face = at_least(padded(time, {space::small, 0}), {}, Span::exactly(frame.metrics.control));
    if (!game.is_clock_running()) return layers({{}, face});
    return layers({pressable(canvas({}, draw_pause_sign), {.label = "Pause the game"}, command::TogglePause{},
                             Look::quiet),
                   face});
}

std::string distance_text(const Play& play) {
    if (!play.game().is_solvable()) return "No way";
    return play.analysis().estimators().empty() ? "…" : bounds_text(play.analysis().now().distance);
}

Element goal_button(const Element& picture, bool is_named) {
    const Element name = is_named ? label("Goal", Font::caption) : Element();
    return pressable(row({name, picture}, {.gap = space::tiny, .across = Place::end}), {.label = "Goal"},
                     command::OpenDialog{dialog::Goal{}}, Look::quiet);
}

}  // namespace

Element status_card(const Frame& frame, const Play& play) {
    constexpr float goal_side = 62;
    constexpr Span figure_width{0, 112};
    const Game& game = play.game();
    const bool is_phone = frame.metrics.is_phone;
    const Font font = is_phone ? Font::title : Font::figure;
    const bool shows_distance = !is_phone && shows_estimates(play);
    const Element moves = at_least(figure("Moves", with_commas(game.move_count()), font), figure_width,
                                   Span::exactly(frame.metrics.control));
    const Element time = at_least(clock_figure(frame, play, font), figure_width);
    const Element goal = goal_picture(game.goal(), Span::exactly(is_phone ? phone_status_height : goal_side));
    const auto figures = [&](bool is_wordy) {
        Element distance = shows_distance ? figure("True distance", distance_text(play), font) : Element();
        const Puzzle& puzzle = game.puzzle();
        if (const auto own = game.kind().figure(puzzle)) distance = figure(own->name, own->value, font);
        return row({moves, time, distance, spacer(), goal_button(goal, is_wordy)},
                   {.gap = is_phone && !puzzle.target ? space::none : space::tiny});
    };
    const Element fitting = first_that_fits({squeezed(figures(true)), figures(false)});
    return is_phone ? padded(fitting, {space::tiny, 0}) : card(fitting);
}

}  // namespace tilewise::ui
