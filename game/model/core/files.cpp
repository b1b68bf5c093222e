#include "game/model/core/files.h"

#include <algorithm>
#include <array>

#include "solver/support/words.h"

namespace tilewise {

FileKind kind_by_name(const std::filesystem::path& file) {
    constexpr std::array picture_endings{".png", ".apng", ".webp",  ".jpg", ".jpeg", ".jpe",  ".jfif",
                                         ".jfi", ".jif",  ".pjpeg", ".pjp", ".heic", ".heif", ".avif"};
    const std::string ending = lower_case(file.extension().string());
    if (std::ranges::count(picture_endings, ending) > 0) return FileKind::picture;
    return ending == ".db" ? FileKind::backup : FileKind::boards;
}

}  // namespace tilewise
