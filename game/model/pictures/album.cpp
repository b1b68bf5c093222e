#include "game/model/pictures/album.h"

#include <algorithm>

namespace tilewise {
namespace {

std::vector<std::filesystem::path> pictures_in(const Files& files, const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> pictures;
    for (const Files::Entry& entry : files.list(folder, {}).value_or(std::vector<Files::Entry>())) {
        if (!entry.is_folder && kind_by_name(entry.name) == FileKind::picture)
            pictures.push_back(folder / entry.name);
    }
    std::ranges::sort(pictures, std::greater());
    return pictures;
}

}  // namespace

void Album::keep(std::function<Expected<std::string>()> make_jpeg, std::int64_t now) {
    const std::filesystem::path file = folder_ / fmt::format("{}.jpg", now);
    keeping_.start([files = files_, file,
                    make_jpeg = std::move(make_jpeg)](auto&) -> Expected<std::filesystem::path> {
        if (pictures_in(*files, file.parent_path()).size() >= most_pictures)
            return failure("you have {} pictures already, so remove one first", most_pictures);
        return make_jpeg().and_then([&](const std::string& bytes) { return files->save_new(file, bytes); });
    });
}

void Album::remove(const std::filesystem::path& picture) {
    const bool is_ours = std::erase(pictures_, picture) > 0;
    listing_.start([files = files_, folder = folder_, picture, is_ours](auto&) {
        // One that cannot be removed comes back in the list.
        if (is_ours) std::ignore = files->remove(picture);
        return pictures_in(*files, folder);
    });
}

std::optional<Expected<std::filesystem::path>> Album::update() {
    if (const auto listed = listing_.take(); listed && *listed) pictures_ = **listed;
    return keeping_.take();
}

}  // namespace tilewise
