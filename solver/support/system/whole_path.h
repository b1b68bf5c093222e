#pragma once

#include <filesystem>

namespace tilewise {

/// As std::filesystem::absolute(), which under MinGW takes the server out of a path such as \\server\share.
inline std::filesystem::path whole_path(const std::filesystem::path& path) {
    return path.has_root_directory() ? path : std::filesystem::absolute(path);
}

}  // namespace tilewise
