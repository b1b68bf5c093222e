#include "game/app/key_layout.h"

#include <array>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "game/ui/kit/interaction.h"
#include "game/ui/kit/key_commands.h"
#include "game/ui/kit/text_field.h"
#include "tests/window/bare_content.h"
#include "tests/window/hands.h"

namespace tilewise {
namespace {

/// What the keys type, row by row as QWERTY's 1 to 0, Q to ], A to ' and Z to /.
const std::map<std::string, std::u32string> keyboards{
    {"qwerty", U"1234567890qwertyuiop[]asdfghjkl;'zxcvbnm,./"},
    {"qwertz", U"1234567890qwertzuiopü+asdfghjklöäyxcvbnm,.-"},
    {"azerty", U"&é\"'(-è_çàazertyuiop^$qsdfghjklmùwxcvbn,;:!"},
    {"dvorak", U"1234567890',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz"},
    {"colemak", U"1234567890qwfpgjluy;[]arstdhneio'zxcvbkm,./"},
    {"workman", U"1234567890qdrwbjfup;[]ashtgyneoi'zxmcvkl,./"},
    {"bepo", U"\"«»()@+-/*bépoè^vdljzwauie,ctsrnmàyx.k'qghf"},
    {"russian", U"1234567890йцукенгшщзхъфывапролджэячсмитьбю."},
    {"greek", U"1234567890;ςερτυθιοπ[]ασδφγηξκλ´'ζχψωβνμ,./"},
    {"hebrew", U"1234567890/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ."},
    {"persian", U"۱۲۳۴۵۶۷۸۹۰ضصثقفغعهخحجچشسیبلاتنمکگظطزرذدپو./"},
};

/// Every key of a keyboard, as the views get it, by the sign that QWERTY has there.
std::map<char, SDL_Keysym> keys_of(const std::string& keyboard) {
    std::map<SDL_Scancode, SDL_Keycode> types;
    const std::u32string& qwerty = keyboards.at("qwerty");
    const auto place_of = [](char32_t sign) {
        return SDL_GetScancodeFromName(std::string(1, static_cast<char>(sign)).c_str());
    };
    for (std::size_t i = 0; i < qwerty.size(); ++i)
        types[place_of(qwerty[i])] = static_cast<SDL_Keycode>(keyboards.at(keyboard).at(i));
    const KeyLayout layout = [&](SDL_Scancode place) {
        return types.contains(place) ? types.at(place) : SDLK_UNKNOWN;
    };
    std::map<char, SDL_Keysym> keys;
    for (const char32_t sign : qwerty)
        keys[static_cast<char>(sign)] = normalised({place_of(sign), layout(place_of(sign))}, layout);
    return keys;
}

std::string sliding_keys(const std::string& keyboard) {
    std::string signs(4, '?');
    for (const auto& [sign, key] : keys_of(keyboard)) {
        if (const auto move = ui::move_for_key({.keysym = key}, false, {.arrows_move_blank = true}))
            signs[index_of(*move)] = sign;
    }
    return signs;
}

TEST(KeyLayout, EveryLetterAndDigitHasOneKey) {
    for (const auto& [keyboard, signs] : keyboards) {
        std::multiset<SDL_Keycode> codes;
        for (const auto& [sign, key] : keys_of(keyboard)) codes.insert(key.sym);
        for (const char wanted : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789"))
            EXPECT_EQ(codes.count(wanted), 1U) << wanted << " under " << keyboard;
    }
    EXPECT_EQ(keys_of("russian")['h'].sym, SDLK_h);
    EXPECT_EQ(keys_of("azerty")['w'].sym, SDLK_z);
    EXPECT_EQ(keys_of("azerty")['3'].sym, SDLK_3);
}

TEST(KeyLayout, EveryCommandHasOneKey) {
    const auto commands_of = [](const std::string& keyboard) {
        std::multiset<std::size_t> kinds;
        for (auto [sign, key] : keys_of(keyboard)) {
            for (const SDL_Keymod modifier : {KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL}) {
                key.mod = modifier;
                if (const auto command = ui::command_for_key({.keysym = key}, false, {}))
                    command->visit<PlayCommand>(
                        [&](const auto& each) { kinds.insert(PlayCommand(each).index()); });
            }
        }
        return kinds;
    };
    EXPECT_EQ(commands_of("qwerty").size(), 2 * (4 + ui::shortcut_letters.size()) + 2);
    for (const auto& [keyboard, signs] : keyboards)
        EXPECT_EQ(commands_of(keyboard), commands_of("qwerty")) << keyboard;
}

TEST(KeyLayout, WasdGoesByPositionUnlessAShortcutIsThere) {
    for (const char* const keyboard : {"qwerty", "azerty", "dvorak", "bepo", "russian", "hebrew"})
        EXPECT_EQ(sliding_keys(keyboard), "wsad") << keyboard;
    EXPECT_EQ(sliding_keys("colemak"), "wdag");
    EXPECT_EQ(sliding_keys("workman"), "rsaw");
}

TEST(TextInput, IsOnOnlyWhileATextBoxHasTheKeyboard) {
    Hands hands;
    BareContent content;
    content.on_draw = [&](ui::Frame& frame) {
        const ui::Layer layer(frame, "box", true);
        ui::text_field("Box", "", [](const std::string&) {
            return ui::Action();
        }).draw(frame, {0, 0, 200, 40});
    };
    hands.work(content);
    hands.settle();
    EXPECT_FALSE(SDL_IsTextInputActive());
    hands.tap({20, 8});
    EXPECT_TRUE(SDL_IsTextInputActive());
    hands.tap({20, 400});
    EXPECT_FALSE(SDL_IsTextInputActive());
}

}  // namespace
}  // namespace tilewise
