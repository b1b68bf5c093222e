#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"
#include "solver/puzzle/notation.h"

namespace tilewise::ui {

void draw_coach_card(Frame& frame, Rect rect, const Play& play) {
    const Painter& paint = frame.paint;
    const Theme& theme = frame.theme;
    const Coach& coach = *play.coach();
    Rect area = card(frame, rect);
    Rect buttons = area.cut_bottom(36, 4);
    constexpr std::array<std::string_view, 3> next_help{"Show the way", "Show the move", "Play it"};
    if (button(frame, buttons.cut_left(150, 8), next_help[static_cast<std::size_t>(coach.help())],
               {.look = Look::primary, .id = "more"}))
        frame.send(command::AskCoach{});
    if (button(frame, buttons.cut_right(136), "Stop coaching", {.look = Look::quiet}))
        frame.send(command::Cancel{});

    Rect top = area.cut_top(34, 2);
    const std::string headline =
        coach.move() ? instruction(play.game().board(), *coach.move()) : coach.words().aim;
    if (paint.width_of(headline, Font::headline) < top.w - 130)
        pill(frame, top, coach.words().part, theme.open);
    paint.text(top, headline, paint.width_of(headline, Font::headline) < top.w ? Font::headline : Font::title,
               coach.move() ? theme.accent : theme.open);
    const bool is_warning = !coach.warning().empty() && coach.help() == Coach::Help::aim;
    const std::string words = is_warning ? coach.warning()
                              : coach.help() == Coach::Help::aim
                                  ? coach.words().reason
                                  : (coach.move() ? coach.words().aim + ". " : "") + coach.words().route;
    paint.paragraph(area, words,
                    paint.height_of(words, Font::body, area.w) <= area.h ? Font::body : Font::caption,
                    is_warning ? theme.bad : theme.text);
}

}  // namespace tilewise::ui
