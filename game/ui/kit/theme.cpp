#include "game/ui/kit/theme.h"

namespace tilewise::ui {

Colour mix(Colour from, Colour to, float share) {
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
    const auto blend = [share](float first, float second) { return first + (second - first) * share; };
    return ImGui::ColorConvertFloat4ToU32(
        {blend(a.x, b.x), blend(a.y, b.y), blend(a.z, b.z), blend(a.w, b.w)});
}

TileColours mix(const TileColours& from, const TileColours& to, float share) {
    return {mix(from.face, to.face, share), mix(from.edge, to.edge, share),
            mix(from.number, to.number, share)};
}

TileColours tinted(const TileColours& colours, Colour tint, float share) {
    return mix(colours, {tint, tint, tint}, share);
}

Colour faded(Colour colour, float opacity) {
    return mix(colour & ~IM_COL32_A_MASK, colour, opacity);
}

}  // namespace tilewise::ui
