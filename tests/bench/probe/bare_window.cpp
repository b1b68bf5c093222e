#include "game/platform/imgui_host.h"
#include "game/platform/window.h"

/// The least that SDL2 and ImGui can do: one frame, with ImGui's own font. The game's start is held to it.
int main() {
    tilewise::Window window(false);
    tilewise::ImGuiHost imgui(window);
    imgui.begin_frame(0);
    ImGui::TextUnformatted("Bare");
    imgui.end_frame();
    imgui.present(0);
}
