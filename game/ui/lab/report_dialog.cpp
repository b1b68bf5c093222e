#include "game/ui/lab/report_dialog.h"

namespace tilewise::ui {

DialogView report_dialog(const Lab& /*lab*/) {
    return {};
}

}  // namespace tilewise::ui
