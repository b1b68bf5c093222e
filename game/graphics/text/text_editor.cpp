#include "game/graphics/text/text_editor.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "game/graphics/text/unicode.h"

namespace tilewise {
namespace {

using typesetting::grapheme_end;

std::size_t line_begin(std::string_view text, std::size_t offset) {
    const std::size_t newline = text.substr(0, offset).rfind('\n');
    return newline == std::string_view::npos ? 0 : newline + 1;
}

std::size_t line_end(std::string_view text, std::size_t offset) {
    return std::min(text.find('\n', offset), text.size());
}

std::string_view line_round(std::string_view text, std::size_t offset) {
    const std::size_t begin = line_begin(text, offset);
    return text.substr(begin, line_end(text, offset) - begin);
}

/// The starts of the graphemes before `offset`, from the one at `begin`.
std::vector<std::size_t> grapheme_starts(std::string_view text, std::size_t begin, std::size_t offset) {
    std::vector<std::size_t> starts;
    for (; begin < offset; begin = grapheme_end(text, begin)) starts.push_back(begin);
    return starts;
}

/// The first place between graphemes that is not before `offset`.
std::size_t boundary_from(std::string_view text, std::size_t offset) {
    std::size_t boundary = line_begin(text, offset);
    while (boundary < offset) boundary = grapheme_end(text, boundary);
    return boundary;
}

bool is_word_at(std::string_view text, std::size_t offset) {
    return offset < text.size() && typesetting::is_part_of_word(typesetting::read_letter(text, offset));
}

/// Moves on over the graphemes that are in a word, or over those that are not.
std::size_t skip_forwards(std::string_view text, std::size_t offset, bool in_word) {
    while (offset < text.size() && is_word_at(text, offset) == in_word) offset = grapheme_end(text, offset);
    return offset;
}

std::size_t skip_backwards(std::string_view text, std::size_t offset, bool in_word) {
    std::vector<std::size_t> starts = grapheme_starts(text, 0, offset);
    for (; !starts.empty() && is_word_at(text, starts.back()) == in_word; starts.pop_back())
        offset = starts.back();
    return offset;
}

/// As valid UTF-8 without controls.
std::string fit_for_field(std::string_view text, bool keeps_lines) {
    // A copied line often brings its end with it.
    while (!keeps_lines && (text.ends_with('\n') || text.ends_with('\r'))) text.remove_suffix(1);
    std::string clean;
    for (std::size_t offset = 0; offset < text.size();) {
        const char32_t letter = typesetting::read_letter(text, offset);
        const bool ends_line = letter == '\n' || (letter == '\r' && !text.substr(offset).starts_with('\n'));
        if (ends_line || letter == '\t') {
            clean += ends_line && keeps_lines ? '\n' : ' ';
        } else if (!typesetting::is_control(letter)) {
            typesetting::append_letter(clean, letter);
        }
    }
    return clean;
}

}  // namespace

std::size_t TextEditor::selection_begin() const {
    return std::min(now_.caret, now_.anchor);
}

std::size_t TextEditor::selection_end() const {
    return std::max(now_.caret, now_.anchor);
}

std::string_view TextEditor::selection() const {
    return std::string_view(now_.text).substr(selection_begin(), selection_end() - selection_begin());
}

void TextEditor::move_to(std::size_t offset, bool extend) {
    now_.caret = offset;
    if (!extend) now_.anchor = offset;
    is_typing_ = false;
    column_.reset();
}

void TextEditor::set_text(std::string_view text) {
    now_.text = fit_for_field(text, lines_ == Lines::several);
    move_to(now_.text.size(), false);
    undo_.clear();
    redo_.clear();
}

void TextEditor::replace(std::size_t begin, std::size_t end, std::string_view text, bool joins_last_edit) {
    const std::string added = fit_for_field(text, lines_ == Lines::several);
    // Text that cannot be taken must not cost the selection.
    if (added.empty() && (begin == end || !text.empty())) return;
    constexpr std::size_t most_undone = 100;
    if (!joins_last_edit || undo_.empty()) undo_.push_back(now_);
    if (undo_.size() > most_undone) undo_.pop_front();
    redo_.clear();
    now_.text.replace(begin, end - begin, added);
    move_to(boundary_from(now_.text, begin + added.size()), false);
}

void TextEditor::type(std::string_view text) {
    if (text.empty()) return;
    // Typing is undone a word at a time.
    replace(selection_begin(), selection_end(), text, is_typing_ && text != " ");
    is_typing_ = selection().empty();
}

std::size_t TextEditor::step(bool forwards, bool by_word) const {
    const std::string_view text = now_.text;
    const std::size_t from = now_.caret;
    if (from == (forwards ? text.size() : 0)) return from;
    if (by_word) {
        const auto skip = forwards ? skip_forwards : skip_backwards;
        return skip(text, skip(text, from, false), true);
    }
    return forwards ? grapheme_end(text, from)
                    : grapheme_starts(text, line_begin(text, from - 1), from).back();
}

void TextEditor::erase(bool forwards, bool by_word) {
    const std::size_t other_end = selection().empty() ? step(forwards, by_word) : now_.anchor;
    replace(std::min(now_.caret, other_end), std::max(now_.caret, other_end), "");
}

void TextEditor::move_sideways(bool rightwards, bool by_word, bool extend) {
    const bool forwards = rightwards != typesetting::reads_right_to_left(line_round(now_.text, now_.caret));
    if (extend || by_word || selection().empty()) {
        move_to(step(forwards, by_word), extend);
    } else {
        move_to(forwards ? selection_end() : selection_begin(), false);
    }
}

void TextEditor::move_vertically(bool down, bool extend) {
    const std::string_view text = now_.text;
    const std::size_t begin = line_begin(text, now_.caret);
    const std::size_t end = line_end(text, now_.caret);
    const std::size_t column = column_.value_or(grapheme_starts(text, begin, now_.caret).size());
    std::size_t offset = down ? end : begin;
    if (down ? end < text.size() : begin > 0) {
        offset = down ? end + 1 : line_begin(text, begin - 1);
        const std::size_t limit = line_end(text, offset);
        for (std::size_t i = 0; i < column && offset < limit; ++i) offset = grapheme_end(text, offset);
    }
    move_to(offset, extend);
    column_ = column;
}

void TextEditor::restore(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    move_to(now_.caret, true);
}

bool TextEditor::take_shortcut(SDL_Keycode letter, bool shift, const Copy& copy, const Paste& paste) {
    if (letter == SDLK_a) {
        select_all();
    } else if (letter == SDLK_c || letter == SDLK_x) {
        if (!selection().empty()) copy(std::string(selection()));
        if (letter == SDLK_x) replace(selection_begin(), selection_end(), "");
    } else if (letter == SDLK_v) {
        const std::string pasted = paste();
        if (!pasted.empty()) replace(selection_begin(), selection_end(), pasted);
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
    switch (key.sym) {
        case SDLK_LEFT:
        case SDLK_RIGHT: move_sideways(key.sym == SDLK_RIGHT, control, shift); return true;
        case SDLK_UP:
        case SDLK_DOWN:
            if (lines_ == Lines::one) return false;
            move_vertically(key.sym == SDLK_DOWN, shift);
            return true;
        case SDLK_HOME: move_to(control ? 0 : line_begin(now_.text, now_.caret), shift); return true;
        case SDLK_END:
            move_to(control ? now_.text.size() : line_end(now_.text, now_.caret), shift);
            return true;
        case SDLK_BACKSPACE:
        case SDLK_DELETE: erase(key.sym == SDLK_DELETE, control); return true;
        case SDLK_RETURN:
        case SDLK_KP_ENTER:
            if (lines_ == Lines::one || control) return false;
            replace(selection_begin(), selection_end(), "\n");
            return true;
        default: return control && take_shortcut(key.sym, shift, copy, paste);
    }
}

void TextEditor::select_all() {
    move_to(0, false);
    move_to(now_.text.size(), true);
}

void TextEditor::select_word() {
    const std::size_t from = now_.caret;
    move_to(skip_backwards(now_.text, from, true), false);
    move_to(skip_forwards(now_.text, from, true), true);
}

void TextEditor::place_caret(ImVec2 point, bool extend, const Look& look) {
    const std::string_view text = now_.text;
    std::size_t begin = 0;
    for (int row = 1; static_cast<float>(row) * look.line_height <= point.y; ++row) {
        const std::size_t end = line_end(text, begin);
        if (end == text.size()) break;
        begin = end + 1;
    }
    std::size_t nearest = 0;
    float least_distance = std::numeric_limits<float>::infinity();
    const auto consider = [&](std::size_t offset, float x) {
        if (std::abs(x - point.x) >= least_distance) return;
        least_distance = std::abs(x - point.x);
        nearest = offset;
    };
    const std::vector<GraphemePlace>& places = look.setter.places(line_round(text, begin), look.style);
    for (const GraphemePlace& place : places) consider(place.begin, place.from);
    if (!places.empty()) consider(places.back().end, places.back().to);
    move_to(begin + nearest, extend);
}

ImVec2 TextEditor::caret_position(const Look& look) const {
    const std::string_view text = now_.text;
    const std::size_t begin = line_begin(text, now_.caret);
    const float y = static_cast<float>(std::ranges::count(text.substr(0, begin), '\n')) * look.line_height;
    const std::vector<GraphemePlace>& places = look.setter.places(line_round(text, begin), look.style);
    const auto next = std::ranges::lower_bound(places, now_.caret - begin, {}, &GraphemePlace::begin);
    if (next != places.end()) return {next->from, y};
    return {places.empty() ? 0 : places.back().to, y};
}

std::vector<TextEditor::Box> TextEditor::selection_boxes(const Look& look) const {
    std::vector<Box> boxes;
    if (selection().empty()) return boxes;
    const std::string_view text = now_.text;
    float top = 0;
    const auto add = [&](float left, float right) {
        const bool touches_last = !boxes.empty() && boxes.back().least.y == top &&
                                  left <= boxes.back().most.x && right >= boxes.back().least.x;
        if (!touches_last) boxes.push_back({{left, top}, {right, top + look.line_height}});
        boxes.back().least.x = std::min(boxes.back().least.x, left);
        boxes.back().most.x = std::max(boxes.back().most.x, right);
    };
    for (std::size_t begin = 0; begin < selection_end(); top += look.line_height) {
        const std::string_view line = line_round(text, begin);
        const std::size_t end = begin + line.size();
        if (end >= selection_begin()) {
            for (const GraphemePlace& place : look.setter.places(line, look.style)) {
                if (begin + place.begin >= selection_begin() && begin + place.end <= selection_end())
                    add(std::min(place.from, place.to), std::max(place.from, place.to));
            }
            // A selected line break shows as a space would.
            const float width = look.setter.set(line, look.style).width;
            if (end < selection_end()) add(width, width + look.setter.set(" ", look.style).width);
        }
        begin = end + 1;
    }
    return boxes;
}

}  // namespace tilewise
