#include "game/model/captions.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {

void draw_finish_card(Frame& frame, Rect rect, const Play& play) {
    const Theme& theme = frame.theme;
    const Game& game = play.game();
    const Bounds shortest = play.analysis().start_distance();
    frame.paint.fill(rect, mix(theme.card, theme.good, 0.12F), card_radius);
    frame.paint.outline(rect.inset(1), faded(theme.good, 0.6F), card_radius, 1.5F);
    Rect area = rect.inset(20, 14);

    const Rect buttons = area.cut_bottom(40, 4);
    if (button(frame, buttons.column(0, 3, 8), "Next puzzle", {.look = Look::primary}))
        frame.send(command::NewGame{});
    if (button(frame, buttons.column(1, 3, 8), "Review")) frame.send(command::ReviewGame{});
    if (button(frame, buttons.column(2, 3, 8), "Play it again")) frame.send(command::Open{game.puzzle()});

    Rect top = area.cut_top(40, 2);
    if (game.move_count() == shortest.least) pill(frame, top, "Perfect", theme.accent);
    frame.paint.text(top, "Solved in " + count_of(game.move_count(), "move"),
                     top.w > 380 ? Font::figure : Font::headline, theme.good);
    frame.paint.paragraph(area, finish_text(game.move_count(), shortest) + " " + help_used_text(play),
                          Font::body, theme.text);
}

}  // namespace tilewise::ui
