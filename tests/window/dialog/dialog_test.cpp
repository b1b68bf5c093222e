#include "tests/window/sights.h"

namespace tilewise {

std::vector<Sight> dialog_sights() {
    return {sight_of("menu", "1 2/0 3",
                     [](Player& player) { player.session.apply(command::OpenDialog{dialog::Menu{}}); })};
}

}  // namespace tilewise
