#include "game/model/transfers/backup_pictures.h"

#include "game/model/my_puzzle/kept_puzzles.h"
#include "game/model/my_puzzle/pieces.h"
#include "game/model/pictures/album.h"
#include "game/model/transfers/backups.h"

namespace tilewise {
namespace {

/// Before a name in a backup, it tells pieces from the album's pictures. It is part of the saved format.
constexpr const char* pieces_prefix = "my-puzzle/";

/// The last part of a path of any system's.
std::string name_in(const std::string& path) {
    return path.substr(path.find_last_of("/\\:") + 1);
}

Expected<void> gather_folder(Found& all, const Files& files, const std::filesystem::path& folder,
                             const std::string& prefix) {
    const Expected<std::vector<std::filesystem::path>> pictures = Album::list(files, folder);
    if (!pictures) return failure("your pictures could not be read: {cause}", {{"cause", pictures.error()}});
    for (const std::filesystem::path& picture : *pictures) {
        Expected<std::string> bytes = files.read(picture, Backups::most_bytes);
        if (!bytes) return failure("{file}: {cause}", {{"file", picture.string()}, {"cause", bytes.error()}});
        all.pictures[prefix + picture.filename().string()] = std::move(*bytes);
    }
    return {};
}

}  // namespace

Expected<void> gather_pictures(Found& all, const Files& files, const Folders& folders) {
    return gather_folder(all, files, Album::folder_in(folders), "").and_then([&] {
        return gather_folder(all, files, Pieces::folder_in(folders), pieces_prefix);
    });
}

std::map<std::string, std::string> take_pieces_from(Found& theirs) {
    std::map<std::string, std::string> pieces;
    for (auto& [name, bytes] : std::exchange(theirs.pictures, {})) {
        if (name.starts_with(pieces_prefix)) {
            pieces[name_in(name)] = std::move(bytes);
        } else {
            theirs.pictures[name] = std::move(bytes);
        }
    }
    return pieces;
}

Expected<void> add_album(Found& theirs, const Files& files, const Folders& folders) {
    const std::filesystem::path album = Album::folder_in(folders);
    std::map<std::string, std::filesystem::path> ours;  // by their bytes
    for (const auto& picture : Album::list(files, album).value_or(std::vector<std::filesystem::path>()))
        ours[files.read(picture, Backups::most_bytes).value_or("")] = picture;
    const auto setting = theirs.preferences.find("picture");
    const bool names_a_file =
        setting != theirs.preferences.end() && name_in(setting->second) != setting->second;
    const std::string chosen = names_a_file ? name_in(theirs.preferences.extract(setting).mapped()) : "";
    for (const auto& [name, bytes] : std::exchange(theirs.pictures, {})) {
        if (kind_by_name(name) != FileKind::picture) continue;
        if (!ours.contains(bytes)) {
            const Expected<std::filesystem::path> copy = files.save_new(album / name_in(name), bytes);
            if (!copy) return tl::unexpected(copy.error());
            ours[bytes] = *copy;
            theirs.pictures[name];
        }
        if (name == chosen) theirs.preferences["picture"] = ours[bytes].string();
    }
    return {};
}

Expected<void> add_pieces(const std::map<std::string, std::string>& pieces, const Found& news,
                          const Files& files, const Folders& folders) {
    for (const char* const preference : {own_puzzle_preference, last_own_puzzle_preference}) {
        const std::optional<KeptPuzzle> puzzle = puzzle_kept_in(news.preferences, preference);
        if (!puzzle || !Pieces::is_own_name(puzzle->pieces)) continue;
        const std::string& name = puzzle->pieces;
        const std::filesystem::path file = Pieces::folder_in(folders) / name;
        const bool is_here = files.read(file, Backups::most_bytes).has_value();
        if (is_here || !pieces.contains(name)) continue;
        if (const auto copy = files.save_new(file, pieces.at(name)); !copy)
            return tl::unexpected(copy.error());
    }
    return {};
}

}  // namespace tilewise
