#include "game/ui/play/play_screen.h"

namespace tilewise::ui {

Element PlayScreen::view(const Frame& /*frame*/, Point /*room*/) {
    return {};
}

}  // namespace tilewise::ui
