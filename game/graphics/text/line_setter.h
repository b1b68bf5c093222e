#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "game/graphics/text/paragraph.h"
#include "game/graphics/text/set_text.h"
#include "game/graphics/text/words.h"

namespace tilewise::typesetting {

/// Breaks a paragraph into lines, and sets them. Positions count graphemes.
class LineSetter {
public:
    LineSetter(std::string_view text, TextStyle style, Faces& faces, Words& words);

    std::size_t size() const { return paragraph_.graphemes.size(); }
    bool lacks_letters() const { return paragraph_.lacks_letters; }
    float longest_word();

    /// Where the next line starts, if one of this width starts at `begin`.
    std::size_t next_line(std::size_t begin, float width);
    /// `end`, less the spaces before it.
    std::size_t without_spaces(std::size_t begin, std::size_t end) const;
    SetText::Line line(std::size_t begin, std::size_t end);
    /// As much as fits with an ellipsis after it.
    SetText::Line cut_line(std::size_t begin, float width);
    std::vector<GraphemePlace> places();

private:
    /// Graphemes that are shaped together.
    struct Run {
        std::size_t begin;
        std::size_t end;
        int level;
    };
    struct Shaped {
        std::shared_ptr<Word> word;  ///< null if it has no ink
        float advance = 0;
        float inset = 0;
    };

    std::size_t word_end(std::size_t begin) const;
    std::size_t run_end(std::size_t begin, std::size_t limit) const;
    std::vector<Run> runs_from_left(std::size_t begin, std::size_t end) const;
    const std::shared_ptr<Word>& sign(std::string_view utf8);
    Shaped shape(std::size_t begin, std::size_t end);
    float width_of(std::size_t begin, std::size_t end);
    std::size_t most_that_fit(std::size_t begin, std::size_t limit, float width);

    TextStyle style_;
    Faces& faces_;
    Words& words_;
    Paragraph paragraph_;
};

}  // namespace tilewise::typesetting
