#include "game/model/my_puzzle/photo.h"

namespace tilewise {
namespace {

constexpr Corners whole_picture{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

Expected<SharedPixels> read_shared(const PictureReader& pictures, const std::filesystem::path& file,
                                   const std::stop_token& stop) {
    Expected<Pixels> pixels = pictures.read(file, scanned_side, stop);
    if (pixels) return std::make_shared<const Pixels>(on_paper(std::move(*pixels)));
    // Whoever has just chosen it knows its folder.
    std::string cause = std::move(pixels.error());
    if (const std::size_t at = cause.find(file.string()); at != std::string::npos)
        cause.replace(at, file.string().size(), file.filename().string());
    return tl::unexpected(std::move(cause));
}

/// With a square of whole pixels for each cell.
SharedPixels flattened(const Pixels& picture, const Corners& corners, Size size) {
    constexpr int longer_side = 800;
    const int pitch = longer_side / std::max(size.width, size.height);
    return std::make_shared<const Pixels>(
        straightened(picture, corners, pitch * size.width, pitch * size.height));
}

/// The corners and the size that a photo begins with say nothing of it.
ScanHints hints_from(const Photo& photo) {
    return {photo.is_framed ? std::optional(photo.size) : std::nullopt,
            photo.corners != Photo().corners ? std::optional(photo.corners) : std::nullopt};
}

Sighting scanned(const PictureReader& pictures, Photo photo, ScanHints hints, const std::stop_token& stop) {
    if (!photo.has_numbers) {
        hints.finished = *photo.finished;
        hints.size = photo.size;
    }
    Expected<Scan> scan = pictures.scan(*photo.whole, hints, stop);
    if (scan) {
        photo.size = scan->board.size();
        if (could_be_a_board(scan->corners)) photo.corners = scan->corners;
        photo.flat = flattened(*photo.whole, photo.corners, photo.size);
    }
    return {std::move(photo), std::move(scan)};
}

}  // namespace

void PhotoReader::look_at(const std::filesystem::path& file, Size size, SharedPixels finished) {
    job_.start([pictures = pictures_, file, size, finished = std::move(finished)](auto& link) {
        return read_shared(pictures, file, link.stop()).map([&](const SharedPixels& whole) {
            return scanned(pictures,
                           {.whole = whole, .size = size, .has_numbers = !finished, .finished = finished}, {},
                           link.stop());
        });
    });
}

void PhotoReader::read(Photo photo) {
    job_.start([pictures = pictures_, photo = std::move(photo)](auto& link) {
        return scanned(pictures, photo, hints_from(photo), link.stop());
    });
}

void PhotoReader::match(Photo photo, const std::filesystem::path& finished_file) {
    job_.start([pictures = pictures_, photo = std::move(photo), finished_file](auto& link) mutable {
        return read_shared(pictures, finished_file, link.stop()).map([&](const SharedPixels& finished) {
            photo.finished = flattened(*finished, whole_picture, photo.size);
            return scanned(pictures, photo, hints_from(photo), link.stop());
        });
    });
}

void PhotoReader::cut_out(Photo photo) {
    job_.start([photo = std::move(photo)](auto&) mutable {
        photo.flat = flattened(*photo.whole, photo.corners, photo.size);
        return Sighting{photo};
    });
}

}  // namespace tilewise
