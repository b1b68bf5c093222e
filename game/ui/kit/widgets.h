#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "game/ui/kit/frame.h"

/// Controls in the game's own look. ImGui supplies the hit testing and the keyboard focus.
namespace tilewise::ui {

inline constexpr float card_radius = 14;
inline constexpr float control_radius = 9;
inline constexpr float gap = 12;

struct Touch {
    bool hovered = false;
    bool held = false;
    bool clicked = false;
    bool focused = false;  ///< by the keyboard
    Point pointer;
};

/// Makes a rectangle a control, and draws its focus ring. The id need only differ within an IdScope.
Touch sense(Frame& frame, Rect rect, std::string_view id);

/// Where the pointer is, if it is over the rectangle and nothing covers it.
std::optional<Point> pointer_in(const Frame& frame, Rect rect);

/// -1 or 1 while an arrow key works a focused control sideways; else 0.
int sideways_key(const Touch& touch);

class IdScope {
public:
    explicit IdScope(std::string_view id) { ImGui::PushID(id.data(), id.data() + id.size()); }
    explicit IdScope(int id) { ImGui::PushID(id); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
    ~IdScope() { ImGui::PopID(); }
};

enum class Look { plain, primary, quiet, selected };

struct ButtonStyle {
    Look look = Look::plain;
    bool enabled = true;
    std::string_view id;  ///< for a button whose label changes
};

enum class Icon { play, pause, back, forward, close, options, minus, plus, keys, copy, settings };

bool button(Frame& frame, Rect rect, std::string_view label, ButtonStyle style = {});
bool icon_button(Frame& frame, Rect rect, Icon icon, ButtonStyle style = {});

/// The width at which a button's label has room.
float button_width(const Frame& frame, std::string_view label);

/// A row of choices. Returns the one that was clicked. `selected` may be -1 for none.
std::optional<int> segmented(Frame& frame, Rect rect, const std::vector<std::string_view>& labels,
                             int selected);

/// The same for an enum or a bool, whose values are in the order of the labels.
template <typename Value>
void switch_between(Frame& frame, Rect rect, const std::vector<std::string_view>& labels, Value& value) {
    if (const auto clicked = segmented(frame, rect, labels, static_cast<int>(value)))
        value = static_cast<Value>(*clicked);
}

/// A button that shows a value and opens a list of others.
bool dropdown(Frame& frame, Rect rect, std::string_view id, std::string_view value, bool enabled = true);

/// A slider from 0 to 1. Returns a new value while it is being changed.
std::optional<double> slider(Frame& frame, Rect rect, std::string_view id, double value, double key_step);
std::optional<int> whole_slider(Frame& frame, Rect rect, std::string_view id, int value, int least, int most);

/// A slider for a rate a second, on a log scale, with its caption and its value.
std::optional<double> speed_slider(Frame& frame, Rect rect, double speed, double slowest, double fastest);

/// A value between a minus and a plus. Returns -1, 0 or 1.
int stepper(Frame& frame, Rect rect, std::string_view id, std::string_view value, bool can_lower,
            bool can_raise);
bool whole_stepper(Frame& frame, Rect rect, std::string_view id, int& value, int least, int most);

/// A stepper that goes through a list of round values.
template <typename Number>
Number ladder(Frame& frame, Rect rect, std::string_view id, const std::string& text, Number value,
              const std::vector<Number>& rungs) {
    const int change = stepper(frame, rect, id, text, value > rungs.front(), value < rungs.back());
    if (change > 0) return *std::ranges::upper_bound(rungs, value);
    return change < 0 ? *(std::ranges::lower_bound(rungs, value) - 1) : value;
}

/// A large choice with a title, a sentence and a footnote.
struct Choice {
    std::string_view title;
    std::string_view about;
    std::string_view footnote;
    bool selected = false;
    bool enabled = true;
    float picture_width = 0;  ///< left free for the caller to draw in
};
bool choice_card(Frame& frame, Rect rect, const Choice& choice);

/// Draws a card, and returns the room inside it.
Rect card(const Frame& frame, Rect rect);

/// A tinted label at the right end of a row, which it cuts off the row.
void pill(const Frame& frame, Rect& row, std::string_view label, Colour colour);

/// Cuts a captioned row off the top of an area, and returns the room for its control.
Rect field(const Frame& frame, Rect& area, std::string_view caption, float height = 40);

/// Cuts the room for cards off an area that is left for a board with its buttons: on the right of a wide
/// area, and at the bottom of a tall one.
Rect cut_side_panel(Rect& area, float least_width, float height);

/// A large value under its caption, in a smaller font if it must be.
void draw_figure(const Frame& frame, Rect rect, std::string_view caption, const std::string& value,
                 Font font);

/// Three stars in a row: those earned are solid, and the rest hollow.
void draw_stars(const Frame& frame, Rect rect, int earned);

void progress_bar(const Frame& frame, Rect rect, double done);

}  // namespace tilewise::ui
