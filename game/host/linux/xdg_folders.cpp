#include <fstream>
#include <iomanip>
#include <sstream>

#include <pwd.h>
#include <unistd.h>

#include "game/host/linux/linux_host.h"

namespace tilewise {
namespace {

using Path = std::filesystem::path;

Path path_in(const Environment& environment, const char* variable, const Path& usual) {
    const char* const value = environment(variable);
    return value == nullptr || *value == '\0' ? usual : value;
}

/// The file has lines such as XDG_PICTURES_DIR="$HOME/Bilder". A path is either that or absolute.
std::optional<Path> user_folder(const Path& list, std::string_view key, const Path& home) {
    constexpr std::string_view under_home = "$HOME/";
    std::optional<Path> folder;
    if (std::error_code ignored; !std::filesystem::is_regular_file(list, ignored)) return folder;
    std::ifstream lines(list);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t equals = line.find('=');
        if (equals == std::string::npos) continue;
        std::string name;
        std::string value;
        std::istringstream(line.substr(0, equals)) >> name;
        std::istringstream(line.substr(equals + 1)) >> std::quoted(value);
        if (name != key) continue;
        while (value.size() > 1 && value.ends_with('/')) value.pop_back();
        if (value == "$HOME") folder = home;
        if (value.starts_with(under_home))
            folder = home / Path(value.substr(under_home.size())).relative_path();
        if (value.starts_with('/')) folder = value;
    }
    return folder;
}

}  // namespace

Host::Folders xdg_folders(const Path& assets, const Environment& environment) {
    const passwd* const user = getpwuid(getuid());
    const Path home = path_in(environment, "HOME", user != nullptr ? user->pw_dir : "/");
    const auto base = [&](const char* variable, const char* usual) {
        return path_in(environment, variable, home / usual);
    };
    const Path list = base("XDG_CONFIG_HOME", ".config") / "user-dirs.dirs";
    return {
        .assets = assets,
        .data = base("XDG_DATA_HOME", ".local/share") / "tilewise",
        .cache = base("XDG_CACHE_HOME", ".cache") / "tilewise",
        .state = base("XDG_STATE_HOME", ".local/state") / "tilewise",
        .pictures = user_folder(list, "XDG_PICTURES_DIR", home).value_or(home),
        .exports = user_folder(list, "XDG_DOCUMENTS_DIR", home).value_or(home / "Documents") / "Tilewise"};
}

}  // namespace tilewise
