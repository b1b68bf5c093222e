#include "game/ui/kit/gallery.h"

#include <algorithm>
#include <bit>

#include "game/platform/folders.h"

namespace tilewise::ui {

namespace {

bool is_own_picture(const std::string& name) {
    return std::ranges::any_of(own_pictures, [&](const auto& own) { return own.first == name; });
}

std::filesystem::path picture_file(const std::string& name) {
    return is_own_picture(name) ? assets_folder() / "pictures" / (name + ".svg")
                                : std::filesystem::path(name);
}

}  // namespace

Expected<std::string> checked_picture(const std::string& name, const std::filesystem::path& relative_to) {
    if (is_own_picture(name)) return name;
    const std::filesystem::path file = relative_to / name;
    return measure_picture(file).map([&](const Pixels&) { return std::filesystem::absolute(file).string(); });
}

void Gallery::take_pixels(Entry& entry) {
    const std::optional<Expected<Pixels>> read = entry.reading.take();
    if (!read) return;
    entry.has_failed = !*read;
    if (entry.has_failed) return failure_ = read->error(), void();
    const Pixels& pixels = **read;
    replaced_.push_back(std::move(entry.texture));  // this frame may have drawn it already
    entry.texture =
        texture_from(renderer_, SDL_PIXELFORMAT_RGBA32, {pixels.width, pixels.height}, pixels.rgba.data());
    entry.size = {real(pixels.width), real(pixels.height)};
}

std::optional<Picture> Gallery::find(const std::string& name, Point pixels) {
    if (const auto found = std::ranges::find(entries_, name, &Entry::name); found != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, found);
    } else {
        entries_.emplace_front(executor_, name);
    }
    Entry& entry = entries_.front();
    take_pixels(entry);
    const auto side = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::clamp(std::max(pixels.x, pixels.y), 256.0F, 2048.0F))));
    if (side > entry.side && !entry.has_failed) {
        entry.side = side;
        entry.reading.start([file = picture_file(name), side](auto&) { return read_picture(file, side); });
    }
    if (!entry.texture) return std::nullopt;
    const float zoom = std::max(pixels.x / entry.size.x, pixels.y / entry.size.y);
    return Picture{entry.texture.get(), Rect::around({0.5F, 0.5F}, pixels.x / zoom / entry.size.x,
                                                     pixels.y / zoom / entry.size.y)};
}

bool Gallery::has_failed(const std::string& name) const {
    return std::ranges::any_of(entries_,
                               [&](const Entry& entry) { return entry.name == name && entry.has_failed; });
}

void Gallery::forget(const std::string& name) {
    entries_.remove_if([&](const Entry& entry) { return entry.name == name; });
}

void Gallery::trim() {
    replaced_.clear();
    while (entries_.size() > own_pictures.size() + 2) entries_.pop_back();
}

}  // namespace tilewise::ui
