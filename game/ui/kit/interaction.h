#pragma once

#include <optional>
#include <string_view>

#include "game/ui/kit/frame.h"

/// What makes a rectangle a control. ImGui supplies the hit testing and the keyboard's focus.
namespace tilewise::ui {

/// Tells apart the controls that are drawn while it lives from those that are not. Containers make their own.
class IdScope {
public:
    explicit IdScope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    explicit IdScope(int id) { ImGui::PushID(id); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

/// What the frame's record says of a control.
struct Control {
    Role role = Role::button;
    std::string label;
    std::string value;
    bool is_enabled = true;
    bool is_selected = false;
    float share = 0;
    bool has_lines = false;
    bool has_keyboard = false;     ///< though not by the focus
    bool takes_every_tap = false;  ///< though its label changes with each
};

struct Touch {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
    bool focused = false;  ///< by the keyboard
    Point pointer;
};

/// Makes a rectangle a control, records it, and draws its focus ring. There may be one in each IdScope.
/// A slider, a scroll bar, a text field or a chart keeps a drag that begins on it; any other control gives
/// it up to scrolling.
Touch interact(Frame& frame, Rect rect, Control control);

/// Where the pointer is, if it is over what shows of the rectangle and nothing covers it.
std::optional<Point> pointer_in(const Frame& frame, Rect rect);

/// How far the wheel has turned away from the player over a rectangle. Nothing else then gets the turn.
float take_wheel(const Frame& frame, Rect rect);

/// -1 or 1 while an arrow key works a focused control sideways; else 0.
int sideways_key(const Touch& touch);

}  // namespace tilewise::ui
