#include "game/ui/lab/lab_screen.h"

namespace tilewise::ui {

Element LabScreen::view(const Frame& /*frame*/, Point /*room*/) {
    return {};
}

}  // namespace tilewise::ui
