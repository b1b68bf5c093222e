#pragma once

#include "game/graphics/text/faces.h"

namespace tilewise::typesetting {

struct Grapheme {
    enum class Kind { letter, digit, space, invisible };

    std::string_view letters;
    Kind kind = Kind::letter;
    ChosenFace face;
    std::uint32_t script = 0;
    int level = 0;  ///< of embedding: odd runs from right to left
    bool may_start_line = false;
};

/// Valid UTF-8 without \n, which must outlive this, with all that decides how it is shaped, ordered and
/// broken.
struct Paragraph {
    Paragraph(std::string_view text, bool bold, Faces& faces);

    std::vector<Grapheme> graphemes;
    bool is_right_to_left = false;
    bool lacks_letters = false;
};

}  // namespace tilewise::typesetting
