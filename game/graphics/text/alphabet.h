#pragma once

#include <map>
#include <string>

#include "game/graphics/text/face.h"

namespace tilewise {

/// Large letters, drawn beforehand, since a typeface is for the window's thread alone.
struct Alphabet {
    static constexpr int em = 48;

    struct Letter {
        typesetting::Ink ink;
        float advance = 0;
    };

    /// By their bytes.
    std::map<std::string, Letter, std::less<>> letters;
};

/// The first letter of some UTF-8.
inline std::string_view first_letter_of(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    return text.substr(0, end);
}

}  // namespace tilewise
