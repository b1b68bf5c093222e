#include "game/ui/compare/compare_screen.h"

namespace tilewise::ui {

Element CompareScreen::view(const Frame& /*frame*/, Point /*room*/) {
    return {};
}

}  // namespace tilewise::ui
