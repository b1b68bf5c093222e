#pragma once

#include <map>

#include <imgui.h>

#include "game/graphics/window.h"

namespace tilewise {

/// Dear ImGui on an SDL window, and every difference between its versions 1.86 and 1.90.
///
/// Input is handed over here rather than by ImGui's SDL back end, which in 1.86 polls the pointer, loses a
/// press shorter than a frame, and captures the mouse.
class ImGuiBackend {
public:
    explicit ImGuiBackend(Window& window);
    ImGuiBackend(const ImGuiBackend&) = delete;
    ImGuiBackend& operator=(const ImGuiBackend&) = delete;
    ~ImGuiBackend();

    /// Returns whether ImGui must see a frame before the next event, so as not to miss this one.
    bool feed(const SDL_Event& event);

    void begin_frame(double seconds_passed);
    void end_frame();
    /// Ends a frame that an exception has cut short, if one is under way.
    static void abandon_frame();

    /// Shows the frame that was last ended.
    void present(ImU32 background);

    /// ImGui draws no text here, so its shapes take their white from a texture of the text's, and share its
    /// draw calls. Call it before a frame.
    static void draw_shapes_from(SDL_Texture* texture, ImVec2 white);

    static bool is_pressed(ImGuiKey key);

    /// Gives the keyboard to the first control of the current window.
    static void focus_first_control();

    /// Gives the keyboard to the control that was last made.
    static void focus_last_control();

    /// Keeps this frame's arrow key from moving the focus, because a control used it.
    static void keep_focus();
    /// Ends the press on a control.
    static void let_go();

private:
    bool feed_key(const SDL_KeyboardEvent& event);

    Window& window_;
    std::map<SDL_Keycode, ImGuiKey> held_keys_;
    bool finger_lifted_ = false;  ///< a lifted finger points at nothing, unlike a mouse
};

}  // namespace tilewise
