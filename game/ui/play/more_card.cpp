#include "game/model/play/captions.h"
#include "game/ui/dialogs/picture_dialog.h"
#include "game/ui/dialogs/puzzle_fields.h"
#include "game/ui/kit/widgets.h"
#include "game/ui/play/cards.h"

namespace tilewise::ui {

void draw_more_card(Frame& frame, Rect rect, Session& session) {
    Rect area = card(frame, rect).inset(0, 6);
    const Deal& deal = session.play.deal();
    const Rect levels = field(frame, area, "A new " + size_text(deal.size), 44);
    for (const Level level : {Level::easy, Level::medium, Level::hard}) {
        if (!button(frame, levels.column(static_cast<int>(level), 3, 8), name_of(level))) continue;
        frame.send(command::NewGame{
            Deal{.size = deal.size, .goal = deal.goal, .shuffle = static_cast<Shuffle>(level)}});
    }
    if (button(frame, area.cut_bottom(44, gap), "Choose a picture…"))
        frame.open<PictureDialog>(session.executor());
    daily_card(frame, area, session);
}

}  // namespace tilewise::ui
