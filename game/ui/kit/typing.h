#pragma once

#include <utility>
#include <variant>

#include "game/graphics/text/text_editor.h"

namespace tilewise::ui {

/// Which text field has the keyboard, and what has been typed for it since the last frame.
class Typing {
public:
    Typing(TextEditor::Copy copy, TextEditor::Paste paste)
        : copy_(std::move(copy)), paste_(std::move(paste)) {}

    bool is_on() const { return field_ != 0; }
    bool is_in(ImGuiID field) const { return field_ == field; }

    /// Each returns whether the event was the field's. Escape and Tab end the typing, and are not.
    bool take_key(const SDL_Keysym& key) {
        if (!is_on()) return false;
        if (key.sym == SDLK_ESCAPE || key.sym == SDLK_TAB) {
            field_ = 0;
            return false;
        }
        if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) return false;
        waiting_.emplace_back(key);
        return true;
    }

    bool take_text(std::string text) {
        if (is_on()) waiting_.emplace_back(std::move(text));
        return is_on();
    }

    /// A field must call this in every frame, or lose the keyboard.
    void claim(ImGuiID field) {
        field_ = field;
        is_claimed_ = true;
    }

    void give_to(TextEditor& editor) {
        for (const auto& input : std::exchange(waiting_, {})) {
            const auto* const key = std::get_if<SDL_Keysym>(&input);
            if (key == nullptr) {
                editor.type(std::get<std::string>(input));
            } else if (!editor.take_key(*key, copy_, paste_) &&
                       (key->sym == SDLK_RETURN || key->sym == SDLK_KP_ENTER)) {
                is_claimed_ = false;
            }
        }
    }

    void end_frame() {
        if (!std::exchange(is_claimed_, false)) field_ = 0;
        waiting_.clear();
    }

private:
    TextEditor::Copy copy_;
    TextEditor::Paste paste_;
    ImGuiID field_ = 0;
    bool is_claimed_ = false;
    std::vector<std::variant<SDL_Keysym, std::string>> waiting_;
};

}  // namespace tilewise::ui
