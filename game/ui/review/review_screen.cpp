#include "game/ui/review/review_screen.h"

namespace tilewise::ui {

Element ReviewScreen::view(const Frame& /*frame*/, Point /*room*/) {
    return {};
}

}  // namespace tilewise::ui
