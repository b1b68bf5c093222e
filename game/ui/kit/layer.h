#pragma once

#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// A bare ImGui window over the whole of ours, and over the layers before it, while it lives.
class Layer {
public:
    Layer(Frame& frame, const char* name, bool takes_input) {
        ++frame.record.layer;
        if (takes_input) frame.record.layer_with_input = frame.record.layer;
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
        ImGui::SetNextWindowContentSize({1, 1});  // or ImGui would scroll to a focus that is out of view
        ImGui::Begin(name, nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_NoScrollWithMouse | (takes_input ? 0 : ImGuiWindowFlags_NoInputs));
    }
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    ~Layer() { ImGui::End(); }
};

}  // namespace tilewise::ui
