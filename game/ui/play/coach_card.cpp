#include "game/ui/play/cards.h"
#include "solver/puzzle/notation.h"

namespace tilewise::ui {
namespace {

std::string next_help_after(Coach::Help help) {
    switch (help) {
        case Coach::Help::aim: return "Show the way";
        case Coach::Help::route: return "Show the move";
        case Coach::Help::move: break;
    }
    return "Play it";
}

Element coach_words(const Coach& coach) {
    const StageWords& words = coach.words();
    if (coach.move()) return text(words.aim + ". " + words.route);
    if (coach.help() == Coach::Help::route) return text(words.route);
    return coach.warning().empty() ? text(words.reason) : text(coach.warning(), Font::body, Ink::bad);
}

}  // namespace

Element coach_card(const Frame& frame, const Play& play) {
    const Coach& coach = *play.coach();
    const std::optional<Move> move = coach.move();
    const std::string aim = move ? instruction(play.game().board(), *move) : coach.words().aim;
    const Ink ink = move ? Ink::accent : Ink::open;
    const Element large = label(aim, headline_font(frame), ink);
    const Element headline = first_that_fits(
        {row({large.grow(), pill(coach.words().part, Ink::open)}), large, text(aim, Font::title, ink)});
    const auto make_button = frame.metrics.is_phone ? small_button : button;
    const Element buttons =
        row({make_button(next_help_after(coach.help()), command::AskCoach{}, Look::primary),
             make_button("Stop coaching", command::Cancel{}, Look::quiet)});
    if (frame.metrics.is_phone)
        return card(
            column({announced(headline), buttons, announced(coach_words(coach))}, {.gap = space::tiny}));
    return card(column({announced(headline), announced(coach_words(coach)), spacer(), buttons},
                       {.gap = space::tiny}));
}

Element method_card(const Coach& coach) {
    const std::vector<bool>& locked = coach.stage()->locked;
    const auto finished = std::ranges::count(locked, true);
    const auto tiles = std::ssize(locked) - 1;
    return card(column(
        {card_heading("By the method", caption(fmt::format("{} of {} tiles finished", finished, tiles))),
         progress_bar(static_cast<double>(finished) / static_cast<double>(tiles)),
         caption("Rows from the top, then columns from the left. It is not the shortest way, but it always "
                 "works.")}));
}

}  // namespace tilewise::ui
