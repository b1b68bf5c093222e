#include "game/model/play/captions.h"
#include "game/model/records/records.h"
#include "game/ui/pickers/ladder_picture.h"
#include "game/ui/play/cards.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

std::string finish_words(const Play& play, const Record& record, const Records& records) {
    const int undone = record.moves_made - play.game().move_count();
    std::string words;
    for (const std::string& sentence :
         {target_text(play.game().puzzle(), record), records.feat().empty() ? "" : records.feat() + "!",
          record.daily && records.streak().has_today ? streak_text(records.streak()) : "",
          undone > 0 && !record.kind().is_series ? fmt::format("That counts {} undone.", with_commas(undone))
                                                 : "",
          record.kind().is_series ? "" : finish_text(record), help_used_text(record.help),
          next_star_text(record)}) {
        if (!sentence.empty()) words += (words.empty() ? "" : " ") + sentence;
    }
    return words;
}

}  // namespace

Element finish_card(const Frame& frame, const Play& play, const Record& record, const Records& records) {
    const bool is_phone = frame.metrics.is_phone;
    const bool is_against_the_clock = play.settings().speed_solving && !record.kind().is_unhurried;
    const std::string solved = "Solved in " + (is_against_the_clock ? precise_time_text(record.seconds)
                                                                    : count_of(record.moves_made, "move"));
    const Element earned = record.kind().is_series
                               ? Element()
                               : stars(record.stars(), is_phone ? space::large : frame.metrics.small_control);
    const auto headline_in = [&](Font font) { return row({text(solved, font, Ink::good).grow(), earned}); };
    const Element headline = announced(first_that_fits(
        {headline_in(is_phone ? Font::headline : Font::figure), headline_in(headline_font(frame))}));
    const auto make_button = is_phone ? small_button : button;
    const Action again = only_if(!record.kind().is_series, command::Open{play.game().puzzle()});
    const Element buttons =
        row({obvious(make_button("Next puzzle", command::NewGame{}, Look::primary)).grow(),
             make_button("Share", command::OpenDialog{dialog::Share{}}, Look::plain).grow(),
             make_button("Review", command::ReviewGame{}, Look::plain).grow(),
             make_button("Try again", again, Look::plain).grow()},
            {.gap = is_phone ? space::tiny : space::small});
    constexpr Span picture_side{72, 96};
    const Element picture =
        record.rung ? pressable(ladder_picture(*record.rung, records.rung_stars(), picture_side),
                                {.label = "Ladder"}, command::OpenDialog{dialog::Ladder{}}, Look::quiet)
                    : Element();
    const Element words = row({with_width(text(finish_words(play, record, records)), {}).grow(), picture},
                              {.down = Place::start});
    const Elements parts =
        is_phone ? Elements{headline, buttons, words} : Elements{headline, words, spacer(), buttons};
    return card(column(parts, {.gap = space::tiny}), Ink::good);
}

}  // namespace tilewise::ui
