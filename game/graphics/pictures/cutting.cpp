#include "game/graphics/pictures/cutting.h"

namespace tilewise {
namespace {

Expected<std::string> cut_out(const PictureReader& reader, const std::filesystem::path& file, Cut cut) {
    constexpr float side_wanted = 1400;
    constexpr float most_side_read = 2400;
    const Expected<Pixels> whole =
        reader.read(file, static_cast<int>(std::min(side_wanted * cut.zoom, most_side_read)), {});
    if (!whole) return tl::unexpected(whole.error());
    const auto width = static_cast<float>(whole->width);
    const auto height = static_cast<float>(whole->height);
    cut = cut.inside(width / height);
    const int side = std::max(1, static_cast<int>(std::min(width, height) / cut.zoom));
    const int left = std::clamp(static_cast<int>(cut.x * width) - side / 2, 0, whole->width - side);
    const int top = std::clamp(static_cast<int>(cut.y * height) - side / 2, 0, whole->height - side);

    Pixels square{side, side};
    for (std::ptrdiff_t row = top; row < top + side; ++row) {
        const auto first = whole->rgba.begin() + 4 * (row * whole->width + left);
        square.rgba.insert(square.rgba.end(), first, first + 4 * side);
    }
    return reader.to_jpeg(on_paper(std::move(square)));
}

}  // namespace

Cut Cut::inside(float aspect) const {
    Cut cut{.zoom = std::clamp(zoom, 1.0F, most_zoom)};
    cut.x = std::clamp(x, cut.width(aspect) / 2, 1 - cut.width(aspect) / 2);
    cut.y = std::clamp(y, cut.height(aspect) / 2, 1 - cut.height(aspect) / 2);
    return cut;
}

std::function<Expected<std::string>()> cutter(const PictureReader& reader, const std::filesystem::path& file,
                                              Cut cut) {
    return [reader, file, cut] { return cut_out(reader, file, cut); };
}

}  // namespace tilewise
