#include "game/platform/picture_file.h"

#include <algorithm>

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "game/platform/window.h"

namespace tilewise {

bool is_named_as_picture(const std::filesystem::path& file) {
    return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg"}, [&](const char* ending) {
        return g_ascii_strcasecmp(file.extension().c_str(), ending) == 0;
    });
}

Expected<Pixels> measure_picture(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        return failure("{}: there is no such picture file", file.string());
    Pixels size;
    if (gdk_pixbuf_get_file_info(file.c_str(), &size.width, &size.height) == nullptr)
        return failure("{}: this cannot be read as a PNG or JPEG picture", file.string());
    if (std::int64_t{size.width} * size.height > most_picture_pixels) {
        return failure("{}: the picture is {}×{}, and the limit is {} megapixels", file.string(), size.width,
                       size.height, most_picture_pixels / 1'000'000);
    }
    return size;
}

Expected<Pixels> read_picture(const std::filesystem::path& file, int side) {
    using Pixbuf = Owned<GdkPixbuf, g_object_unref>;
    constexpr double longest_texture = 4096;
    constexpr guint32 paper = 0xe9e3d5;

    Expected<Pixels> size = measure_picture(file);
    if (!size) return size;
    const auto [shorter, longer] = std::minmax(size->width, size->height);
    const double scale = std::min(side / static_cast<double>(shorter), longest_texture / longer);
    const auto scaled = [&](int length) { return std::max(1, static_cast<int>(length * scale)); };
    GError* fault = nullptr;
    // Only a drawing is scaled as it is read, since that reader passes a file that is cut short.
    const Pixbuf read(file.extension() == ".svg"
                          ? gdk_pixbuf_new_from_file_at_scale(file.c_str(), scaled(size->width),
                                                              scaled(size->height), FALSE, &fault)
                          : gdk_pixbuf_new_from_file(file.c_str(), &fault));
    const Owned<GError, g_error_free> error(fault);
    if (!read) return failure("{}: the picture is damaged, and cannot be read", file.string());

    const Pixbuf upright(gdk_pixbuf_apply_embedded_orientation(read.get()));
    const int width = gdk_pixbuf_get_width(upright.get());
    const int height = gdk_pixbuf_get_height(upright.get());
    const double zoom = std::min(1.0, scaled(longer) / static_cast<double>(std::max(width, height)));
    Pixels pixels{std::max(1, static_cast<int>(width * zoom)), std::max(1, static_cast<int>(height * zoom))};
    pixels.rgba.resize(std::size_t{4} * pixels.width * pixels.height);
    const Pixbuf flat(gdk_pixbuf_new_from_data(pixels.rgba.data(), GDK_COLORSPACE_RGB, TRUE, 8, pixels.width,
                                               pixels.height, 4 * pixels.width, nullptr, nullptr));
    gdk_pixbuf_composite_color(upright.get(), flat.get(), 0, 0, pixels.width, pixels.height, 0, 0, zoom, zoom,
                               GDK_INTERP_BILINEAR, 255, 0, 0, 2, paper, paper);
    return pixels;
}

}  // namespace tilewise
