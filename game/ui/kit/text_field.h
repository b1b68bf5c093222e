#pragma once

#include "game/ui/kit/element.h"

namespace tilewise::ui {

struct TextFieldStyle {
    int lines = 1;
    float width_in_ems = 7;
    bool is_a_value =
        false;        ///< between the buttons of a stepper: it looks like a label until it is typed in
    int summons = 0;  ///< when this changes, it takes the keyboard, with the caret at the end
    bool starts_typing = false;  ///< but not on a phone, whose keyboard would hide what else there is
};

/// A box of editable text. It shows `text` until it is typed in, and again once it is left. With several
/// lines, it also takes up a `text` that differs from what was last typed.
Element text_field(std::string name, std::string text, std::function<Action(const std::string&)> on_change,
                   TextFieldStyle style = {});

}  // namespace tilewise::ui
