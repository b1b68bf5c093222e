#include "game/graphics/text/line_setter.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/graphics/text/unicode.h"

namespace tilewise::typesetting {

LineSetter::LineSetter(std::string_view text, TextStyle style, Faces& faces, Words& words)
    : style_(style), faces_(faces), words_(words), paragraph_(text, style.bold, faces) {}

std::size_t LineSetter::word_end(std::size_t begin) const {
    std::size_t end = begin + 1;
    while (end < size() && !paragraph_.graphemes[end].may_start_line) ++end;
    return end;
}

std::size_t LineSetter::without_spaces(std::size_t begin, std::size_t end) const {
    while (end > begin && paragraph_.graphemes[end - 1].kind == Grapheme::Kind::space) --end;
    return end;
}

std::size_t LineSetter::run_end(std::size_t begin, std::size_t limit) const {
    const Grapheme& first = paragraph_.graphemes[begin];
    // Digits stand alone, so that a new number needs no new picture.
    if (first.kind != Grapheme::Kind::letter) return begin + 1;
    // A run's picture must fit in a texture.
    constexpr int widest_run = 3000;
    limit = std::min(limit, begin + std::clamp(widest_run / style_.em, 1, 48));
    std::size_t end = begin + 1;
    for (std::string_view script = first.script; end < limit; ++end) {
        const Grapheme& next = paragraph_.graphemes[end];
        if (next.kind != first.kind || next.may_start_line || next.face != first.face ||
            next.level != first.level)
            break;
        if (script.empty()) script = next.script;
        if (!next.script.empty() && next.script != script) break;
    }
    return end;
}

std::vector<LineSetter::Run> LineSetter::runs_from_left(std::size_t begin, std::size_t end) const {
    std::vector<Run> runs;
    runs.reserve(end - begin);
    int deepest = 0;
    for (; begin < end; begin = runs.back().end) {
        runs.push_back({begin, run_end(begin, end), paragraph_.graphemes[begin].level});
        deepest = std::max(deepest, runs.back().level);
    }
    // Rule L2 of Unicode's bidirectional algorithm.
    for (int level = deepest; level > 0; --level) {
        const auto is_within = [level](const Run& run) { return run.level >= level; };
        for (auto from = runs.begin(); from != runs.end();) {
            from = std::find_if(from, runs.end(), is_within);
            const auto to = std::find_if_not(from, runs.end(), is_within);
            std::reverse(from, to);
            from = to;
        }
    }
    return runs;
}

const std::shared_ptr<Word>& LineSetter::sign(std::string_view utf8) {
    std::size_t offset = 0;
    const ChosenFace chosen = faces_.choose(read_letter(utf8, offset), style_.bold);
    return words_.get(utf8, *chosen.face, {.em = style_.em, .is_emboldened = chosen.is_emboldened});
}

LineSetter::Shaped LineSetter::shape(std::size_t begin, std::size_t end) {
    const Grapheme& first = paragraph_.graphemes[begin];
    if (first.kind == Grapheme::Kind::invisible) return {};
    Shaping shaping{style_.em, {}, first.level % 2 == 1, first.face.is_emboldened};
    for (std::size_t i = begin; i < end && shaping.script.empty(); ++i)
        shaping.script = paragraph_.graphemes[i].script;
    const std::size_t length = paragraph_.graphemes[end - 1].letters_end - first.letters_begin;
    const std::string_view letters = std::string_view(paragraph_.letters).substr(first.letters_begin, length);
    const std::shared_ptr<Word>& word = words_.get(letters, *first.face.face, shaping);
    if (first.kind == Grapheme::Kind::space) return {nullptr, word->advance};
    if (first.kind == Grapheme::Kind::digit && style_.even_digits) {
        const float cell = sign("0")->advance;
        return {word, cell, std::floor((cell - word->advance) / 2)};
    }
    return {word, word->advance};
}

float LineSetter::width_of(std::size_t begin, std::size_t end) {
    float width = 0;
    while (begin < end) {
        const std::size_t next = run_end(begin, end);
        width += shape(begin, next).advance;
        begin = next;
    }
    return width;
}

float LineSetter::longest_word() {
    float longest = 0;
    for (std::size_t begin = 0; begin < size();) {
        const std::size_t end = word_end(begin);
        longest = std::max(longest, width_of(begin, without_spaces(begin, end)));
        begin = end;
    }
    return longest;
}

std::size_t LineSetter::most_that_fit(std::size_t begin, std::size_t limit, float width) {
    while (begin < limit) {
        std::size_t too_many = run_end(begin, limit);
        const float advance = shape(begin, too_many).advance;
        if (advance <= width) {
            width -= advance;
            begin = too_many;
            continue;
        }
        std::size_t fitting = begin;
        while (fitting + 1 < too_many) {
            const std::size_t middle = (fitting + too_many) / 2;
            if (shape(begin, middle).advance <= width) {
                fitting = middle;
            } else {
                too_many = middle;
            }
        }
        return fitting;
    }
    return limit;
}

std::size_t LineSetter::next_line(std::size_t begin, float width) {
    if (begin == size()) return begin;
    std::size_t end = std::max(begin + 1, most_that_fit(begin, size(), width));
    // Spaces may hang past the edge.
    while (end < size() && paragraph_.graphemes[end].kind == Grapheme::Kind::space) ++end;
    if (end == size()) return end;
    for (std::size_t start = end; start > begin; --start) {
        if (paragraph_.graphemes[start].may_start_line) return start;
    }
    return end;
}

SetText::Line LineSetter::line(std::size_t begin, std::size_t end) {
    SetText::Line result{.is_right_to_left = paragraph_.is_right_to_left};
    const int half_capital = faces_.choose('H', style_.bold).face->capital_height(style_.em) / 2;
    result.baseline = static_cast<float>(half_capital);
    if (begin < size()) result.begin = paragraph_.graphemes[begin].begin;
    result.end = begin < end ? paragraph_.graphemes[end - 1].end : result.begin;
    const std::vector<Run> runs = runs_from_left(begin, end);
    result.pieces.reserve(runs.size());
    for (const Run& run : runs) {
        Shaped shaped = shape(run.begin, run.end);
        if (shaped.word) result.pieces.push_back({std::move(shaped.word), result.width + shaped.inset});
        result.width += shaped.advance;
    }
    return result;
}

SetText::Line LineSetter::cut_line(std::size_t begin, float width) {
    const std::shared_ptr<Word> ellipsis = sign("…");
    SetText::Line result =
        line(begin, without_spaces(begin, most_that_fit(begin, size(), width - ellipsis->advance)));
    if (result.is_right_to_left) {
        for (SetText::Piece& piece : result.pieces) piece.x += ellipsis->advance;
        result.pieces.insert(result.pieces.begin(), {ellipsis, 0});
    } else {
        result.pieces.push_back({ellipsis, result.width});
    }
    result.width += ellipsis->advance;
    return result;
}

std::vector<GraphemePlace> LineSetter::places() {
    std::vector<GraphemePlace> result(size());
    float left = 0;
    for (const Run& run : runs_from_left(0, size())) {
        const float width = shape(run.begin, run.end).advance;
        const auto x_after = [&](float read) {
            return run.level % 2 == 1 ? left + width - read : left + read;
        };
        float read = 0;
        for (std::size_t i = run.begin; i < run.end; ++i) {
            // A letter that joins the next may be wider when it is measured without it.
            const float further = std::clamp(shape(run.begin, i + 1).advance, read, width);
            const Grapheme& grapheme = paragraph_.graphemes[i];
            result[i] = {grapheme.begin, grapheme.end, x_after(read), x_after(further)};
            read = further;
        }
        left += width;
    }
    return result;
}

}  // namespace tilewise::typesetting
