#pragma once

#include "game/model/lab/lab.h"
#include "game/model/lab/side_by_side.h"
#include "game/ui/kit/element.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

/// Where a search, or a pair of them, has come to.
struct Stepping {
    bool has_search;
    bool has_begun;
    bool is_at_end;
    bool is_moving;
    bool has_report;
};
Stepping stepping_of(const Lab& lab);
Stepping stepping_of(const SideBySide& sides);

/// Reset, Back, Step, Run and End.
Element step_buttons(const Frame& frame, Stepping stepping);
/// The same by keys, a presenter's Page Down and Page Up among them.
Response step_by_key(const SDL_KeyboardEvent& event, Stepping stepping);

Element tools_button();
/// Back, Step, and the way out.
Element projector_buttons(Stepping stepping);

/// The step as a number and as a slider, the speed, and Export. The search must be recorded.
Element lab_timeline(const Frame& frame, const Lab& lab);

/// Chooses the panel that is unfolded. Choosing it again folds it.
Element panel_switch(const Lab& lab);

}  // namespace tilewise::ui
