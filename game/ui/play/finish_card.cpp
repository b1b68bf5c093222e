#include "game/model/play/captions.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"

namespace tilewise::ui {
namespace {

std::string finish_words(const Session& session, const Record& record) {
    const int undone = record.moves_made - session.play.game().move_count();
    std::string words;
    for (const std::string& sentence :
         {session.records.feat().empty() ? "" : session.records.feat() + "!",
          record.daily && session.records.streak().has_today ? streak_text(session.records.streak()) : "",
          undone > 0 ? fmt::format("That counts {} undone.", with_commas(undone)) : "",
          finish_text(record.moves_made, record.shortest), help_used_text(record.help),
          next_star_text(record)}) {
        if (!sentence.empty()) words += sentence + " ";
    }
    return words;
}

}  // namespace

void draw_finish_card(Frame& frame, Rect rect, const Session& session) {
    const Theme& theme = frame.theme;
    const Record record = session.record() != nullptr ? *session.record() : session.play.record();
    frame.paint.fill(rect, mix(theme.card, theme.good, 0.12F), card_radius);
    frame.paint.outline(rect.inset(1), faded(theme.good, 0.6F), card_radius, 1.5F);

    Rect area = rect.inset(20, 12);
    const Rect buttons = area.cut_bottom(40, 4);
    if (button(frame, buttons.column(0, 3, 8), "Next puzzle", {.look = Look::primary}))
        frame.send(command::NewGame{});
    if (button(frame, buttons.column(1, 3, 8), "Review")) frame.send(command::ReviewGame{});
    if (button(frame, buttons.column(2, 3, 8), "Try again"))
        frame.send(command::Open{session.play.game().puzzle()});

    Rect top = area.cut_top(40, 2);
    draw_stars(frame, top.cut_right(102, 6).inset(0, 4), record.stars());
    frame.paint.text(top, "Solved in " + count_of(record.moves_made, "move"),
                     top.w > 350 ? Font::figure : Font::headline, theme.good);
    const std::string words = finish_words(session, record);
    frame.paint.paragraph(
        area, words, frame.paint.height_of(words, Font::body, area.w) > area.h ? Font::caption : Font::body,
        theme.text);
}

}  // namespace tilewise::ui
