#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "game/graphics/text/faces.h"

namespace tilewise::typesetting {

struct Grapheme {
    enum class Kind { letter, digit, space, invisible };

    /// Bytes of the text as it was given.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Bytes of the paragraph's `letters`.
    std::size_t letters_begin = 0;
    std::size_t letters_end = 0;
    Kind kind = Kind::letter;
    ChosenFace face;
    std::string_view script;
    int level = 0;  ///< of embedding: odd runs from right to left
    bool may_start_line = false;
};

/// Text without \n, with all that decides how it is shaped, ordered and broken.
struct Paragraph {
    Paragraph(std::string_view text, bool bold, Faces& faces);

    std::string letters;  ///< valid UTF-8 with no controls
    std::vector<Grapheme> graphemes;
    bool is_right_to_left = false;
    bool lacks_letters = false;
};

}  // namespace tilewise::typesetting
