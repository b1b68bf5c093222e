#include "game/ui/shell/dialog_views.h"

#include "game/ui/lab/report_dialog.h"
#include "game/ui/shell/navigation.h"

namespace tilewise::ui {

DialogView view_of(const Frame& /*frame*/, const Dialog& dialog, const Session& session) {
    if (std::holds_alternative<dialog::Menu>(dialog)) return menu_dialog(session);
    if (std::holds_alternative<dialog::LabReport>(dialog)) return report_dialog(session.lab());
    return {};
}

}  // namespace tilewise::ui
