#include "game/ui/kit/text_box.h"

#include <array>

#include "game/ui/kit/widgets.h"

namespace tilewise::ui {
namespace {

int grow_text(ImGuiInputTextCallbackData* data) {
    std::string& text = *static_cast<std::string*>(data->UserData);
    text.resize(data->BufTextLen);
    data->Buf = text.data();
    return 0;
}

}  // namespace

bool text_box(Frame& frame, Rect rect, std::string_view id, std::string& text, bool* is_typing) {
    const Painter& paint = frame.paint;
    const IdScope scope(id);
    paint.fill(rect, frame.theme.well, control_radius);
    const bool is_tall = rect.h > 48;
    const std::array<std::pair<ImGuiCol, Colour>, 7> colours{
        {{ImGuiCol_FrameBg, 0},
         {ImGuiCol_Text, frame.theme.text},
         {ImGuiCol_TextSelectedBg, faded(frame.theme.accent, 0.35F)},
         {ImGuiCol_ScrollbarBg, 0},
         {ImGuiCol_ScrollbarGrab, frame.theme.line},
         {ImGuiCol_ScrollbarGrabHovered, frame.theme.muted},
         {ImGuiCol_ScrollbarGrabActive, frame.theme.muted}}};
    for (const auto& [slot, colour] : colours) ImGui::PushStyleColor(slot, colour);
    const ImVec2 size = paint.to_pixels({rect.w, rect.h});
    ImGui::PushStyleVar(
        ImGuiStyleVar_FramePadding,
        {12 * paint.scale(), is_tall ? 8 * paint.scale() : (size.y - ImGui::GetFontSize()) / 2});
    ImGui::SetCursorScreenPos(paint.to_pixels(rect.corner()));
    ImGui::SetNextItemWidth(size.x);
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackResize;
    const bool changed = is_tall
                             ? ImGui::InputTextMultiline("##text", text.data(), text.capacity() + 1, size,
                                                         flags, grow_text, &text)
                             : ImGui::InputText("##text", text.data(), text.capacity() + 1,
                                                flags | ImGuiInputTextFlags_AutoSelectAll, grow_text, &text);
    paint.expect(text);
    if (is_typing != nullptr) *is_typing = ImGui::IsItemActive();
    const bool has_focus = ImGui::IsItemActive() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible);
    paint.outline(rect, has_focus ? frame.theme.accent : frame.theme.line, control_radius, 1.5F);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(static_cast<int>(colours.size()));
    return changed;
}

}  // namespace tilewise::ui
