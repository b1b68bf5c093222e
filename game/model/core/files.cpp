#include "game/model/core/files.h"

#include <algorithm>
#include <cctype>

namespace tilewise {

FileKind kind_by_name(const std::filesystem::path& file) {
    std::string ending = file.extension().string();
    std::ranges::transform(ending, ending.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    if (ending == ".png" || ending == ".jpg" || ending == ".jpeg" || ending == ".webp")
        return FileKind::picture;
    return ending == ".db" ? FileKind::backup : FileKind::boards;
}

}  // namespace tilewise
