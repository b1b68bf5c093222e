#include "game/ui/learn/learn_screen.h"

namespace tilewise::ui {

Element LearnScreen::view(const Frame& /*frame*/, Point /*room*/) {
    return {};
}

}  // namespace tilewise::ui
