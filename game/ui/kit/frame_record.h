#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/ui/kit/rect.h"
#include "game/ui/kit/theme.h"

namespace tilewise::ui {

enum class Role {
    text,
    button,
    tab,
    option,  ///< one of a few, of which one is selected
    slider,
    text_field,
    scroll_bar,
    board,
    cell,   ///< of a board or a chart
    node,   ///< of a tree
    chart,  ///< a chart or a tree that can be pointed at
    image,  ///< a board that is only looked at
};

/// Stays the same from frame to frame. Text has 0.
using ControlId = std::uint32_t;

/// How what is clipped can be brought into view.
enum class Movement { none, scrolls, pans };

/// The text and the controls of one frame, in the order drawn. Tests find controls in it and check the
/// layout by it, and a host can hand it to a screen reader.
struct FrameRecord {
    struct Item {
        Role role = Role::text;
        std::string label;
        std::string value;
        bool is_enabled = true;
        bool is_selected = false;
        float share = 0;         ///< of a slider's length
        bool has_lines = false;  ///< a text field of several
        bool is_focused = false;
        bool takes_every_tap = false;  ///< though its label changes with each
        ControlId id = 0;
        Rect rect;
        std::optional<TileColours> colours;  ///< of a tile, if its board is one of plain numbers to play
        bool is_dragged = false;             ///< it has the pointer, which therefore scrolls nothing
        bool is_cut = false;  ///< text that should have been whole, or content that has overflowed

        Rect clip;  ///< nothing outside this shows
        Movement movement = Movement::none;
        int layer = 0;  ///< a higher one covers a lower one

        Rect visible() const { return rect.within(clip); }
    };

    /// Adds an item, with the clip and the layer that are in force.
    void add(Item item);
    void begin_frame(Rect whole, float pixels_a_unit);

    std::vector<Item> items;
    /// What someone who cannot see the window is to be told, each when it is first in a record.
    std::vector<std::string> announcements;
    std::string dialog;    ///< the title of the one that is open
    std::string language;  ///< the code of the one that the frame is in
    Rect window;
    float scale = 1;  ///< pixels to a unit
    Rect clip;
    Movement movement = Movement::none;
    int layer = 0;
    int layer_with_input = 0;
};

/// One JSON object: the items of the layer that takes input, each with the rectangle of it that shows, in
/// pixels.
std::string to_json(const FrameRecord& record, const Theme& theme);

/// What is asked of a control from outside, by its id in the frame's record: by a screen reader, say.
struct ControlRequest {
    enum class Kind { none, focus, press, type };

    Kind kind = Kind::none;
    ControlId control = 0;  ///< 0 gives the focus back to the board
    std::string text;       ///< all that a field is to hold

    bool is(Kind wanted, ControlId id) const { return kind == wanted && control == id; }
};

}  // namespace tilewise::ui
