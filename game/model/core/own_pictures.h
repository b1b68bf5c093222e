#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace tilewise {

/// The names of the pictures in assets/pictures, and their titles.
inline constexpr auto own_pictures = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"balloons", "Balloons"},
    {"lighthouse", "Lighthouse"},
    {"planets", "Planets"},
    {"reef", "Reef"},
    {"harbour", "Harbour"},
    {"garden", "Garden"},
    {"owl", "Owl"},
    {"kites", "Kites"},
    {"clockwork", "Clockwork"},
    {"orchard", "Orchard"},
    {"city", "City"},
    {"picnic", "Picnic"},
});

inline bool is_own_picture(std::string_view name) {
    return std::ranges::any_of(own_pictures, [&](const auto& own) { return own.first == name; });
}

}  // namespace tilewise
