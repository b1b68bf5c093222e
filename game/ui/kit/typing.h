#pragma once

#include <string>
#include <variant>
#include <vector>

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
    bool take_key(const SDL_Keysym& key);
    bool take_text(std::string text);

    /// A field must call this in every frame, or lose the keyboard.
    void claim(ImGuiID field);
    void give_to(TextEditor& editor);
    void end_frame();

private:
    TextEditor::Copy copy_;
    TextEditor::Paste paste_;
    ImGuiID field_ = 0;
    bool is_claimed_ = false;
    std::vector<std::variant<SDL_Keysym, std::string>> waiting_;
};

}  // namespace tilewise::ui
