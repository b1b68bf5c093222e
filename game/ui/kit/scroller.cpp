#include "game/ui/kit/scroller.h"

#include <algorithm>
#include <cmath>

#include "game/graphics/imgui_backend.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void Scroller::draw(Frame& frame, Rect area, std::int64_t rows, float row_height,
                    const std::function<void(Rect, std::int64_t)>& draw_row) {
    const int in_view = std::max(1, static_cast<int>(area.h / row_height));
    const auto hidden = static_cast<double>(std::max<std::int64_t>(0, rows - in_view));
    if (pointer_in(frame, area)) first_ -= ImGui::GetIO().MouseWheel;
    if (hidden > 0) {
        const ImGuiIO& io = ImGui::GetIO();
        const Point pressed = frame.paint.to_units(io.MouseClickedPos[0]);
        if (area.contains(pressed) && pressed.x < area.right() - 20 &&
            ImGui::IsMouseDragging(0, 12 * frame.paint.scale())) {
            first_ -= frame.paint.to_units(io.MouseDelta).y / row_height;
            ImGuiBackend::let_go();  // a drag is no click on the row where it began
        }
        const Rect bar = area.cut_right(18, 2);
        const float thumb = std::max(32.0F, bar.h * real(in_view) / real(rows));
        const Touch touch = sense(frame, bar, "bar");
        if (touch.held) first_ = (touch.pointer.y - bar.y - thumb / 2) / (bar.h - thumb) * hidden;
        const auto keys = [](ImGuiKey forward, ImGuiKey back) {
            return ImGuiBackend::is_pressed(forward) - ImGuiBackend::is_pressed(back);
        };
        if (const int step = touch.focused ? keys(ImGuiKey_DownArrow, ImGuiKey_UpArrow) : 0) {
            first_ += step;
            ImGuiBackend::keep_focus();
        }
        first_ = std::clamp(first_ + in_view * keys(ImGuiKey_PageDown, ImGuiKey_PageUp), 0.0, hidden);
        frame.paint.fill(bar.centred(6, bar.h), frame.theme.control, 3);
        frame.paint.fill({bar.centre().x - 3, bar.y + (bar.h - thumb) * real(first_ / hidden), 6, thumb},
                         touch.hovered || touch.held ? frame.theme.text : frame.theme.muted, 3);
    }
    first_ = std::clamp(first_, 0.0, hidden);
    const std::int64_t first = std::llround(first_);
    for (int slot = 0; slot < in_view && first + slot < rows; ++slot) {
        const IdScope scope(slot);
        draw_row(area.row(slot, in_view), first + slot);
    }
}

}  // namespace tilewise::ui
