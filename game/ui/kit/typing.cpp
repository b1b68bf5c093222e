#include "game/ui/kit/typing.h"

#include <utility>

namespace tilewise::ui {

bool Typing::take_key(const SDL_Keysym& key) {
    if (!is_on()) return false;
    if (key.sym == SDLK_ESCAPE || key.sym == SDLK_TAB) {
        field_ = 0;
        return false;
    }
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) return false;
    waiting_.emplace_back(key);
    return true;
}

bool Typing::take_text(std::string text) {
    if (is_on()) waiting_.emplace_back(std::move(text));
    return is_on();
}

void Typing::claim(ImGuiID field) {
    field_ = field;
    is_claimed_ = true;
}

void Typing::give_to(TextEditor& editor) {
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

void Typing::end_frame() {
    if (!std::exchange(is_claimed_, false)) field_ = 0;
    waiting_.clear();
}

}  // namespace tilewise::ui
