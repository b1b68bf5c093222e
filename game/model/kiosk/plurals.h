#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace tilewise {

/// Which form of a phrase goes with a whole number, by the rules of the Unicode CLDR.
struct PluralRule {
    std::string_view id;
    /// One of plural_forms, or nothing for the phrase's usual form.
    std::string_view (*form_for)(std::uint64_t number);
};

inline constexpr std::array<std::string_view, 5> plural_forms{"zero", "one", "two", "few", "many"};

std::span<const PluralRule> plural_rules();

}  // namespace tilewise
