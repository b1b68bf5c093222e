#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/graphics/text/typesetter.h"

namespace tilewise {

/// The text, caret and selection of a field. It neither draws nor reads events. The text is always valid
/// UTF-8 with no control letter but \n, and offsets are in bytes, between graphemes.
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
    struct Box {
        ImVec2 least;
        ImVec2 most;
    };

    explicit TextEditor(Lines lines = Lines::one) : lines_(lines) {}

    const std::string& text() const { return now_.text; }
    std::size_t caret() const { return now_.caret; }
    std::string_view selection() const;

    /// Puts the caret at the end, and forgets what could be undone.
    void set_text(std::string_view text);
    /// Replaces the selection.
    void type(std::string_view text);
    /// False for a key that is not the field's, such as Tab, Escape, a letter, or Enter in one line.
    bool take_key(const SDL_Keysym& key, const Copy& copy, const Paste& paste);

    void select_all();
    /// Selects the word at the caret, as a double click does.
    void select_word();
    void place_caret(ImVec2 point, bool extend, const Look& look);

    /// The top of the caret, which is a line high.
    ImVec2 caret_position(const Look& look) const;
    std::vector<Box> selection_boxes(const Look& look) const;

private:
    struct State {
        std::string text;
        std::size_t caret = 0;
        std::size_t anchor = 0;  ///< the selection's other end
    };

    std::size_t selection_begin() const;
    std::size_t selection_end() const;
    void move_to(std::size_t offset, bool extend);
    void move_sideways(bool rightwards, bool by_word, bool extend);
    void move_vertically(bool down, bool extend);
    std::size_t step(bool forwards, bool by_word) const;
    void erase(bool forwards, bool by_word);
    void replace(std::size_t begin, std::size_t end, std::string_view text, bool joins_last_edit = false);
    void restore(std::deque<State>& from, std::deque<State>& to);
    bool take_shortcut(SDL_Keycode letter, bool shift, const Copy& copy, const Paste& paste);

    Lines lines_;
    State now_;
    std::deque<State> undo_;
    std::deque<State> redo_;
    bool is_typing_ = false;
    /// In graphemes. Up and Down keep it through shorter lines.
    std::optional<std::size_t> column_;
};

}  // namespace tilewise
