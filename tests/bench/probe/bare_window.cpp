#include "game/graphics/imgui_backend.h"
#include "game/graphics/window.h"

/// The least that SDL2 and ImGui can do: one frame, with one rectangle. The game's start is held to it.
int main() {
    tilewise::Window window(false);
    tilewise::ImGuiBackend imgui(window);
    imgui.begin_frame(0);
    // Not in an ImGui window, which is hidden for its first frame and so would leave nothing to draw.
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, {40, 20}, IM_COL32_WHITE);
    imgui.end_frame();
    imgui.present(0);
}
