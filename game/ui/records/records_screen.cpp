#include "game/ui/records/records_screen.h"

namespace tilewise::ui {

Element RecordsScreen::view(const Frame& /*frame*/, Point /*room*/) {
    return {};
}

}  // namespace tilewise::ui
