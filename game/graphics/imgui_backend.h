#pragma once

#include <functional>
#include <map>
#include <string>

#include <imgui.h>

#include "game/graphics/window.h"

namespace tilewise {

/// The system's clipboard. Views reach it through ImGui::GetClipboardText() and ImGui::SetClipboardText().
struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
};

/// Dear ImGui on an SDL window, and every difference between its versions 1.86 and 1.90.
///
/// Input is handed over here rather than by ImGui's SDL back end, which in 1.86 polls the pointer, loses a
/// press shorter than a frame, and captures the mouse.
class ImGuiBackend {
public:
    ImGuiBackend(Window& window, Clipboard clipboard);
    ImGuiBackend(const ImGuiBackend&) = delete;
    ImGuiBackend& operator=(const ImGuiBackend&) = delete;
    ~ImGuiBackend();

    /// Returns whether ImGui must see a frame before the next event, so as not to miss this one.
    bool feed(const SDL_Event& event);

    void begin_frame(double seconds_passed);
    void end_frame();

    /// Shows the frame that was last ended.
    void present(ImU32 background);

    /// Call between frames, after the fonts change or the renderer loses its textures.
    static void reload_textures();

    static bool is_pressed(ImGuiKey key);

    /// Gives the keyboard to the first control of the current window.
    static void focus_first_control();

    /// Keeps this frame's arrow key from moving the focus, because a control used it.
    static void keep_focus();
    /// Ends the typing in a text box, or the press on a control.
    static void let_go();

private:
    bool feed_key(const SDL_KeyboardEvent& event);
    void follow_text_box();

    Window& window_;
    Clipboard clipboard_;
    std::string pasted_;  ///< ImGui only borrows it
    bool takes_text_ = false;
    std::map<SDL_Keycode, ImGuiKey> held_keys_;
    bool finger_lifted_ = false;  ///< a lifted finger points at nothing, unlike a mouse
};

}  // namespace tilewise
