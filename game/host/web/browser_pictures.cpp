#include "game/host/web/browser_pictures.h"

#include "game/graphics/pictures/shrinker.h"

namespace tilewise {
namespace {

Expected<void> check_presence(const std::filesystem::path& file) {
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) return {};
    return failure("{}: there is no such picture file", file.filename().string());
}

Expected<Pixels> decode_in_browser(const Page& page, const std::filesystem::path& file, int side) {
    const Expected<emscripten::val> picture =
        redeem(page.call<emscripten::val>("openPicture", file.string(), side));
    if (!picture) return tl::unexpected(picture.error());
    const Expected<Extent> extent =
        shrunk_extent({(*picture)["width"].as<int>(), (*picture)["height"].as<int>()}, side);
    if (!extent) return tl::unexpected(extent.error());
    return redeem(picture->call<emscripten::val>("pixels", extent->width, extent->height))
        .map([&](const emscripten::val& rgba) {
            return Pixels{extent->width, extent->height,
                          emscripten::convertJSArrayToNumberVector<std::uint8_t>(rgba)};
        });
}

}  // namespace

PictureReader reader_by_browser(const Page& page, const std::filesystem::path& own_folder) {
    const auto read = [page](const std::filesystem::path& file, int side,
                             const std::stop_token&) -> Expected<Pixels> {
        if (const Expected<void> present = check_presence(file); !present)
            return tl::unexpected(present.error());
        return decode_in_browser(page, file, side).map_error([&](const std::string& cause) {
            return fmt::format("{}: {}", file.filename().string(), cause);
        });
    };
    const auto encoder_of = [page](const std::string& type) {
        return [page, type = type](const Pixels& pixels) {
            const auto rgba = view_of(std::as_bytes(std::span(pixels.rgba)));
            return redeem(
                       page.call<emscripten::val>("encodePicture", type, rgba, pixels.width, pixels.height))
                .map([](const emscripten::val& bytes) { return bytes.as<std::string>(); });
        };
    };
    return {[folder = own_folder](const std::string& name) { return folder / (name + ".svg"); }, read,
            check_presence, encoder_of("image/png"), encoder_of("image/jpeg")};
}

}  // namespace tilewise
