#pragma once

#include <deque>

#include "game/graphics/text/typesetter.h"

namespace tilewise {

/// The text, caret and selection of a field. It neither draws nor reads events. The text is always valid
/// UTF-8 with no control letter but \n, and positions count graphemes.
class TextEditor {
public:
    enum class Lines { one, several };
    using Copy = std::function<void(const std::string&)>;
    using Paste = std::function<std::string()>;

    /// How the field shows its text. Points count in pixels from the top left of the first line. Every line
    /// starts at x = 0, and breaks only at \n.
    struct Look {
        TextSetter& setter;
        TextStyle style;
        float line_height;
    };

    explicit TextEditor(Lines lines = Lines::one) : lines_(lines) {}

    const std::string& text() const { return now_.text; }
    /// In bytes.
    std::size_t caret() const { return starts_[now_.caret]; }
    std::string_view selection() const { return between(now_.caret, now_.anchor); }

    /// Puts the caret at the end, and forgets what could be undone.
    void set_text(std::string_view text);
    /// Replaces the selection.
    void type(std::string_view text);
    /// False for a key that is not the field's, such as Tab, Escape, a letter, or Enter in one line.
    bool take_key(const SDL_Keysym& key, const Copy& copy, const Paste& paste);

    void select_all() { select(0, size()); }
    /// Selects the word at the caret, as a double click does.
    void select_word() { select(skip(now_.caret, false, true), skip(now_.caret, true, true)); }
    void place_caret(ImVec2 point, bool extend, const Look& look);

    /// The top of the caret, which is a line high.
    ImVec2 caret_position(const Look& look) const;
    /// One for each grapheme.
    std::vector<SDL_FRect> selection_boxes(const Look& look) const;

private:
    struct State {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0;  ///< the selection's other end
    };

    std::size_t size() const { return starts_.size() - 1; }
    std::string_view between(std::size_t one, std::size_t other) const;
    std::size_t line_begin(std::size_t position) const;
    std::size_t line_end(std::size_t position) const;
    std::string_view line_at(std::size_t position) const {
        return between(line_begin(position), line_end(position));
    }
    /// Moves on over the graphemes that are in a word, or over those that are not.
    std::size_t skip(std::size_t position, bool forwards, bool in_word) const;
    std::size_t step(bool forwards, bool by_word) const;
    void find_graphemes();
    void select(std::size_t anchor, std::size_t caret);
    void move_to(std::size_t position, bool extend) { select(extend ? now_.anchor : position, position); }
    void move_sideways(bool rightwards, bool by_word, bool extend);
    void move_vertically(bool down, bool extend);
    /// What is between the caret and `other_end`.
    void replace(std::size_t other_end, std::string_view text, bool joins_last_edit = false);
    void restore(std::deque<State>& from, std::deque<State>& to);
    bool take_shortcut(SDL_Keycode letter, bool shift, const Copy& copy, const Paste& paste);

    Lines lines_;
    State now_;
    std::vector<std::size_t> starts_{0};  ///< the byte at each position
    std::deque<State> undo_;
    std::deque<State> redo_;
    bool is_typing_ = false;
    std::optional<std::size_t> column_;  ///< which Up and Down keep through shorter lines
};

}  // namespace tilewise
