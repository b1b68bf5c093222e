#include "game/model/core/files.h"

#include <algorithm>
#include <cctype>

namespace tilewise {

bool is_named_as_picture(const std::filesystem::path& file) {
    std::string ending = file.extension().string();
    std::ranges::transform(ending, ending.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    return ending == ".png" || ending == ".jpg" || ending == ".jpeg";
}

}  // namespace tilewise
