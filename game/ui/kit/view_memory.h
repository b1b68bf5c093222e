#pragma once

#include <any>
#include <unordered_map>

#include <imgui.h>

namespace tilewise::ui {

/// What a control remembers from one frame to the next: a scroll position, a caret. It ends with the first
/// frame that does not draw the control, so it never outlives what it refers to.
class ViewMemory {
public:
    /// The state of the control that is being drawn.
    template <typename State>
    State& recall() {
        Entry& entry = entries_[ImGui::GetID("memory")];
        entry.is_in_use = true;
        State* const state = std::any_cast<State>(&entry.state);
        return state != nullptr ? *state : entry.state.emplace<State>();
    }

    void end_frame() {
        std::erase_if(entries_, [](const auto& each) { return !each.second.is_in_use; });
        for (auto& [id, entry] : entries_) entry.is_in_use = false;
    }

private:
    struct Entry {
        std::any state;
        bool is_in_use = false;
    };

    std::unordered_map<ImGuiID, Entry> entries_;
};

}  // namespace tilewise::ui
