#include "game/graphics/text/text_editor.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "game/graphics/text/unicode.h"
#include "solver/support/text.h"

namespace tilewise {
namespace {

/// As valid UTF-8 without controls.
std::string fit_for_field(std::string_view given, bool keeps_lines) {
    std::string text = decode_text(as_valid_utf8(given));
    // A copied line often brings its end with it.
    while (!keeps_lines && text.ends_with('\n')) text.pop_back();
    std::string clean;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        const char32_t letter = typesetting::read_letter(text, end);
        if (letter == '\n' || letter == '\t') {
            clean += letter == '\n' && keeps_lines ? '\n' : ' ';
        } else if (!typesetting::is_control(letter)) {
            clean.append(text, begin, end - begin);
        }
    }
    return clean;
}

/// Where the caret is before a line's grapheme, or after its last.
float x_before(const std::vector<GraphemePlace>& places, std::size_t column) {
    if (column < places.size()) return places[column].from;
    return places.empty() ? 0 : places.back().to;
}

}  // namespace

std::string_view TextEditor::between(std::size_t one, std::size_t other) const {
    const auto [begin, end] = std::minmax(starts_[one], starts_[other]);
    return std::string_view(now_.text).substr(begin, end - begin);
}

std::size_t TextEditor::line_begin(std::size_t position) const {
    while (position > 0 && now_.text[starts_[position - 1]] != '\n') --position;
    return position;
}

std::size_t TextEditor::line_end(std::size_t position) const {
    while (position < size() && now_.text[starts_[position]] != '\n') ++position;
    return position;
}

std::size_t TextEditor::skip(std::size_t position, bool forwards, bool in_word) const {
    while (position != (forwards ? size() : 0)) {
        std::size_t offset = starts_[forwards ? position : position - 1];
        if (typesetting::is_part_of_word(typesetting::read_letter(now_.text, offset)) != in_word) break;
        position = forwards ? position + 1 : position - 1;
    }
    return position;
}

std::size_t TextEditor::step(bool forwards, bool by_word) const {
    if (by_word) return skip(skip(now_.caret, forwards, false), forwards, true);
    return forwards ? std::min(now_.caret + 1, size()) : std::max<std::size_t>(now_.caret, 1) - 1;
}

void TextEditor::find_graphemes() {
    starts_ = {0};
    while (starts_.back() < now_.text.size())
        starts_.push_back(typesetting::grapheme_end(now_.text, starts_.back()));
}

void TextEditor::select(std::size_t anchor, std::size_t caret) {
    assert(anchor <= size() && caret <= size());
    now_.anchor = anchor;
    now_.caret = caret;
    is_typing_ = false;
    column_.reset();
}

void TextEditor::set_text(std::string_view text) {
    now_.text = fit_for_field(text, lines_ == Lines::several);
    find_graphemes();
    move_to(size(), false);
    undo_.clear();
    redo_.clear();
}

void TextEditor::replace(std::size_t other_end, std::string_view text, bool joins_last_edit) {
    const std::string added = fit_for_field(text, lines_ == Lines::several);
    // Text that cannot be taken must not cost the selection.
    if (added.empty() && (other_end == now_.caret || !text.empty())) return;
    constexpr std::size_t most_undone = 100;
    if (!joins_last_edit || undo_.empty()) undo_.push_back(now_);
    if (undo_.size() > most_undone) undo_.pop_front();
    redo_.clear();
    const std::size_t begin = starts_[std::min(now_.caret, other_end)];
    now_.text.replace(begin, between(now_.caret, other_end).size(), added);
    find_graphemes();
    move_to(std::ranges::lower_bound(starts_, begin + added.size()) - starts_.begin(), false);
}

void TextEditor::type(std::string_view text) {
    if (text.empty()) return;
    // Typing is undone a word at a time.
    replace(now_.anchor, text, is_typing_ && text != " ");
    is_typing_ = selection().empty();
}

void TextEditor::move_sideways(bool rightwards, bool by_word, bool extend) {
    const bool forwards = rightwards != typesetting::reads_right_to_left(line_at(now_.caret));
    if (extend || by_word || selection().empty()) return move_to(step(forwards, by_word), extend);
    move_to(forwards ? std::max(now_.caret, now_.anchor) : std::min(now_.caret, now_.anchor), false);
}

void TextEditor::move_vertically(bool down, bool extend) {
    const std::size_t column = column_.value_or(now_.caret - line_begin(now_.caret));
    std::size_t position = down ? line_end(now_.caret) : line_begin(now_.caret);
    if (position != (down ? size() : 0)) {
        const std::size_t begin = down ? position + 1 : line_begin(position - 1);
        position = std::min(begin + column, line_end(begin));
    }
    move_to(position, extend);
    column_ = column;
}

void TextEditor::restore(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    find_graphemes();
    select(now_.anchor, now_.caret);
}

bool TextEditor::take_shortcut(SDL_Keycode letter, bool shift, const Copy& copy, const Paste& paste) {
    if (letter == SDLK_a) {
        select_all();
    } else if (letter == SDLK_c || letter == SDLK_x) {
        if (!selection().empty()) copy(std::string(selection()));
        if (letter == SDLK_x) replace(now_.anchor, "");
    } else if (letter == SDLK_v) {
        if (const std::string pasted = paste(); !pasted.empty()) replace(now_.anchor, pasted);
    } else if (letter == SDLK_y || (letter == SDLK_z && shift)) {
        restore(redo_, undo_);
    } else if (letter == SDLK_z) {
        restore(undo_, redo_);
    } else {
        return false;
    }
    return true;
}

bool TextEditor::take_key(const SDL_Keysym& key, const Copy& copy, const Paste& paste) {
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    // Cmd serves as Ctrl. Windows tells AltGr, which types letters, as Ctrl with Alt.
    const bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
    if (key.sym == SDLK_LEFT || key.sym == SDLK_RIGHT) {
        move_sideways(key.sym == SDLK_RIGHT, control, shift);
    } else if ((key.sym == SDLK_UP || key.sym == SDLK_DOWN) && lines_ == Lines::several) {
        move_vertically(key.sym == SDLK_DOWN, shift);
    } else if (key.sym == SDLK_HOME) {
        move_to(control ? 0 : line_begin(now_.caret), shift);
    } else if (key.sym == SDLK_END) {
        move_to(control ? size() : line_end(now_.caret), shift);
    } else if (key.sym == SDLK_BACKSPACE || key.sym == SDLK_DELETE) {
        replace(selection().empty() ? step(key.sym == SDLK_DELETE, control) : now_.anchor, "");
    } else if ((key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) && lines_ == Lines::several && !control) {
        replace(now_.anchor, "\n");
    } else {
        return control && take_shortcut(key.sym, shift, copy, paste);
    }
    return true;
}

void TextEditor::place_caret(ImVec2 point, bool extend, const Look& look) {
    std::size_t begin = 0;
    for (int row = 1; static_cast<float>(row) * look.line_height <= point.y && line_end(begin) < size();
         ++row)
        begin = line_end(begin) + 1;
    const std::vector<GraphemePlace>& places = look.setter.places(line_at(begin), look.style);
    std::size_t nearest = 0;
    for (std::size_t column = 1; column <= places.size(); ++column) {
        if (std::abs(x_before(places, column) - point.x) < std::abs(x_before(places, nearest) - point.x))
            nearest = column;
    }
    move_to(begin + nearest, extend);
}

ImVec2 TextEditor::caret_position(const Look& look) const {
    return {
        x_before(look.setter.places(line_at(now_.caret), look.style), now_.caret - line_begin(now_.caret)),
        static_cast<float>(std::ranges::count(between(0, now_.caret), '\n')) * look.line_height};
}

std::vector<SDL_FRect> TextEditor::selection_boxes(const Look& look) const {
    const auto [first, last] = std::minmax(now_.caret, now_.anchor);
    std::vector<SDL_FRect> boxes;
    float top = static_cast<float>(std::ranges::count(between(0, first), '\n')) * look.line_height;
    for (std::size_t begin = line_begin(first); begin < last; begin = line_end(begin) + 1) {
        std::vector<GraphemePlace> places = look.setter.places(line_at(begin), look.style);
        // A selected line break shows as a space would.
        const float width = look.setter.set(line_at(begin), look.style).width;
        places.push_back({width, width + look.setter.set(" ", look.style).width});
        for (std::size_t at = std::max(begin, first); at < std::min(begin + places.size(), last); ++at) {
            const auto [from, to] = places[at - begin];
            boxes.push_back({std::min(from, to), top, std::abs(to - from), look.line_height});
        }
        top += look.line_height;
    }
    return boxes;
}

}  // namespace tilewise
