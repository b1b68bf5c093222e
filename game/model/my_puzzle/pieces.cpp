#include "game/model/my_puzzle/pieces.h"

namespace tilewise {

bool Pieces::is_own_name(std::string_view name) {
    return name.ends_with(".jpg") && name.find_first_not_of("0123456789abcdef") == name.size() - 4;
}

void Pieces::set(SharedPixels image) {
    if (image == image_ && !is_loading_) return;
    if (std::exchange(is_loading_, false)) disk_.cancel();
    image_ = std::move(image);
    // By chance, since another tab may keep one too.
    name_ = image_ ? fmt::format("{:016x}.jpg", fresh_seed()) : "";
}

void Pieces::load(const std::string& name) {
    if (name == name_) return;
    // Its file will be removed one day.
    if (!is_own_name(name)) return set(nullptr);
    name_ = name;
    image_ = nullptr;
    is_loading_ = true;
    disk_.start([files = world_.files, read = world_.pictures.read, folder = folder_in(world_.folders), name,
                 old = std::exchange(name_on_disk_, name)](auto& link) {
        if (!old.empty() && old != name) std::ignore = files->remove(folder / old);
        return read(folder / name, scanned_side, link.stop()).map([](Pixels pixels) {
            return std::make_shared<const Pixels>(std::move(pixels));
        });
    });
}

std::optional<std::string> Pieces::update() {
    if (const auto outcome = disk_.take()) {
        const bool was_loading = std::exchange(is_loading_, false);
        if (was_loading && *outcome) image_ = **outcome;
        if (was_loading && !*outcome) {
            name_ = name_on_disk_ = "";
            return tr("Your puzzle's picture could not be read, so its pieces are shown by number.");
        }
        if (!*outcome)
            return tr("Your puzzle's picture could not be kept: {cause}.", {{"cause", outcome->error()}});
    }
    // One piece of work at a time, so that none removes a file before another has written it.
    if (disk_.is_running() || name_on_disk_ == name_) return std::nullopt;
    disk_.start([files = world_.files, to_jpeg = world_.pictures.to_jpeg, folder = folder_in(world_.folders),
                 image = image_, name = name_,
                 old = std::exchange(name_on_disk_, name_)](auto&) -> Expected<SharedPixels> {
        if (!old.empty()) std::ignore = files->remove(folder / old);
        if (!image) return image;
        return to_jpeg(*image)
            .and_then([&](const std::string& bytes) { return files->save_new(folder / name, bytes); })
            .map([&](const std::filesystem::path&) { return image; });
    });
    return std::nullopt;
}

void Arrangement::set_gap(int cell) {
    as_photographed_ = as_arranged_ = in_hand_ = goal_with_gap_at(size_, cell);
}

Board Arrangement::goal() const {
    return goal_with_gap_at(size_, as_arranged_.value().blank());
}

Board Arrangement::board() const {
    const Board in_order = goal();
    const std::vector<int> homes = as_arranged_.value().cells_by_tile();
    std::vector<Tile> tiles;
    for (const Tile piece : in_hand_.value().tiles()) tiles.push_back(in_order[homes[piece]]);
    return {size_, std::move(tiles)};
}

Pixels Arrangement::finished_image() const {
    const Pixels& from = *photo_;
    const int width = from.width / size_.width;
    const int height = from.height / size_.height;
    const auto first_byte = [&](int cell, int line) {
        return 4 * (std::ptrdiff_t{size_.row(cell) * height + line} * from.width +
                    std::ptrdiff_t{size_.column(cell)} * width);
    };
    const std::vector<int> sources = as_photographed_.value().cells_by_tile();
    Pixels whole = from;
    for (int cell = 0; cell < size_.cells(); ++cell) {
        for (int line = 0; line < height; ++line)
            std::copy_n(from.rgba.begin() + first_byte(sources[as_arranged_.value()[cell]], line), 4 * width,
                        whole.rgba.begin() + first_byte(cell, line));
    }
    return whole;
}

}  // namespace tilewise
