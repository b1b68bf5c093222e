#include "game/app/key_layout.h"

#include <algorithm>
#include <optional>
#include <string_view>

#include "game/ui/kit/key_commands.h"

namespace tilewise {
namespace {

bool is_letter_or_digit(SDL_Keycode code) {
    return (code >= SDLK_a && code <= SDLK_z) || (code >= SDLK_0 && code <= SDLK_9);
}

std::optional<SDL_Keycode> qwerty_letter_or_digit(SDL_Scancode place) {
    // SDL numbers these keys in a run.
    constexpr std::string_view in_order = "abcdefghijklmnopqrstuvwxyz1234567890";
    if (place < SDL_SCANCODE_A || place > SDL_SCANCODE_0) return std::nullopt;
    return in_order[place - SDL_SCANCODE_A];
}

bool has_key_for(const KeyLayout& layout, SDL_Keycode code) {
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_NONUSBACKSLASH; ++place) {
        if (layout(static_cast<SDL_Scancode>(place)) == code) return true;
    }
    return false;
}

bool has_shortcut_among_slide_keys(const KeyLayout& layout) {
    return std::ranges::any_of(ui::slide_keys, [&](SDL_Scancode place) {
        return std::ranges::count(ui::shortcut_letters, layout(place)) > 0;
    });
}

SDL_Scancode place_when_sliding_by_letter(const SDL_Keysym& key) {
    for (const SDL_Scancode place : ui::slide_keys) {
        if (qwerty_letter_or_digit(place) == key.sym) return place;
    }
    return std::ranges::count(ui::slide_keys, key.scancode) > 0 ? SDL_SCANCODE_UNKNOWN : key.scancode;
}

}  // namespace

SDL_Keysym normalised(SDL_Keysym key, const KeyLayout& layout) {
    const std::optional<SDL_Keycode> on_qwerty = qwerty_letter_or_digit(key.scancode);
    if (on_qwerty && !is_letter_or_digit(key.sym) && !has_key_for(layout, *on_qwerty)) key.sym = *on_qwerty;
    if (has_shortcut_among_slide_keys(layout)) key.scancode = place_when_sliding_by_letter(key);
    return key;
}

}  // namespace tilewise
