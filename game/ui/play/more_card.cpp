#include "game/model/play/captions.h"
#include "game/model/screen/commands.h"
#include "game/ui/pickers/pickers.h"
#include "game/ui/play/cards.h"

namespace tilewise::ui {

Element more_card(const Play& play, const Records& records) {
    const Deal& last = play.deal();
    Elements levels;
    for (const Level level : {Level::easy, Level::medium, Level::hard}) {
        const Deal deal{.size = last.size, .goal = last.goal, .shuffle = shuffle_for(level)};
        levels.push_back(button(std::string(name_of(level)), command::NewGame{deal}));
    }
    return card(
        column({field("A new " + size_text(last.size), grid(std::move(levels))), ladder_card(records),
                daily_card(records), button("Choose a picture…", command::OpenDialog{dialog::Picture{}})},
               {.gap = space::medium}));
}

}  // namespace tilewise::ui
