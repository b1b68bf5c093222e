#pragma once

#include "game/model/lab/lab.h"
#include "game/ui/kit/dialog_view.h"

namespace tilewise::ui {

/// The outcome of the Lab's search with every board on its path, if it has ended, and the exports.
DialogView report_dialog(const Lab& lab);

}  // namespace tilewise::ui
