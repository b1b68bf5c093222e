#pragma once

#include <imgui.h>

namespace tilewise::ui {

/// A bare ImGui window over the whole of ours, while it lives.
class Layer {
public:
    Layer(const char* name, bool takes_input) {
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::Begin(name, nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoScrollWithMouse | (takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    }
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    ~Layer() { ImGui::End(); }
};

}  // namespace tilewise::ui
