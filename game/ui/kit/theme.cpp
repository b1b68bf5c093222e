#include "game/ui/kit/theme.h"

namespace tilewise::ui {

Colour mix(Colour from, Colour to, float share) {
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
    const auto blend = [share](float first, float second) { return first + (second - first) * share; };
    return ImGui::ColorConvertFloat4ToU32(
        {blend(a.x, b.x), blend(a.y, b.y), blend(a.z, b.z), blend(a.w, b.w)});
}

Colour faded(Colour colour, float opacity) {
    return mix(colour & ~IM_COL32_A_MASK, colour, opacity);
}

}  // namespace tilewise::ui
