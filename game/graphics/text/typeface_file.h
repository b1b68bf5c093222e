#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "solver/support/expected.h"

namespace tilewise {

struct TypefaceFile {
    std::filesystem::path path;
    int index = 0;  ///< of the face, in a file that holds several

    bool operator==(const TypefaceFile&) const = default;
};

/// The host's way to a typeface that has a letter which ours lack. It may be empty.
using FindTypeface = std::function<std::optional<TypefaceFile>(char32_t letter, bool bold)>;

/// The full path of a file that holds a typeface. It needs no window.
Expected<std::string> checked_typeface_file(const std::string& name,
                                            const std::filesystem::path& relative_to);

}  // namespace tilewise
