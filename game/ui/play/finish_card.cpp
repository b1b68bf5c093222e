#include "game/model/play/captions.h"
#include "game/model/records/records.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

std::string finish_words(const Play& play, const Record& record, const Records& records) {
    const int undone = record.moves_made - play.game().move_count();
    std::string words;
    for (const std::string& sentence :
         {records.feat().empty() ? "" : records.feat() + "!",
          record.daily && records.streak().has_today ? streak_text(records.streak()) : "",
          undone > 0 ? fmt::format("That counts {} undone.", with_commas(undone)) : "",
          finish_text(record.moves_made, record.shortest), help_used_text(record.help),
          next_star_text(record)}) {
        if (!sentence.empty()) words += (words.empty() ? "" : " ") + sentence;
    }
    return words;
}

}  // namespace

Element finish_card(const Frame& frame, const Play& play, const Record& record, const Records& records) {
    const bool is_phone = frame.metrics.is_phone;
    const std::string solved = "Solved in " + count_of(record.moves_made, "move");
    const Element earned = stars(record.stars(), is_phone ? space::large : frame.metrics.small_control);
    const auto headline_in = [&](Font font) { return row({text(solved, font, Ink::good).grow(), earned}); };
    const Element headline = announced(first_that_fits(
        {headline_in(is_phone ? Font::headline : Font::figure), headline_in(headline_font(frame))}));
    const auto make_button = is_phone ? small_button : button;
    const Element buttons =
        row({make_button("Next puzzle", command::NewGame{}, Look::primary).grow(),
             make_button("Review", command::ReviewGame{}, Look::plain).grow(),
             make_button("Try again", command::Open{play.game().puzzle()}, Look::plain).grow()},
            {.gap = is_phone ? space::tiny : space::small});
    const Element words = text(finish_words(play, record, records));
    const Elements parts =
        is_phone ? Elements{headline, buttons, words} : Elements{headline, words, spacer(), buttons};
    return card(column(parts, {.gap = space::tiny}), Ink::good);
}

}  // namespace tilewise::ui
