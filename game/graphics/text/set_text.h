#pragma once

#include "game/graphics/text/faces.h"

namespace tilewise {

struct TextStyle {
    int em = 0;  ///< in pixels
    bool bold = false;
    /// Gives every digit the width of a zero, so that a running count does not tremble.
    bool even_digits = false;

    bool operator==(const TextStyle&) const = default;
};

/// Text that is shaped, broken into lines, and put in visual order. All lengths are whole pixels.
struct SetText {
    /// Letters that are drawn as one picture.
    struct Piece {
        std::shared_ptr<typesetting::Word> word;
        float x = 0;
    };
    struct Line {
        float width = 0;
        bool is_right_to_left = false;
        std::vector<Piece> pieces;  ///< from the left
        float baseline = 0;         ///< below the middle of the capitals
        /// The bytes of the text that it shows.
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::vector<Line> lines;  ///< at least one, even of an empty text
    float width = 0;
    float longest_word = 0;  ///< the least width at which no word is broken
    bool is_cut = false;
    bool lacks_letters = false;  ///< that no typeface has
};

/// Where a grapheme lies in its line. `from` is the edge at which reading meets it, so in Arabic `to` is
/// less.
struct GraphemePlace {
    float from = 0;
    float to = 0;
};

namespace typesetting {

/// These take valid UTF-8. If the text `goes_on` past what is given, it ends in an ellipsis.
SetText set_lines(std::string_view text, TextStyle style, Faces& faces, float width, std::size_t most_lines,
                  bool goes_on);
std::vector<GraphemePlace> places_in(std::string_view line, TextStyle style, Faces& faces);

}  // namespace typesetting
}  // namespace tilewise
