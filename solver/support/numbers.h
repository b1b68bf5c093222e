#pragma once

#include <string_view>

#include "solver/support/expected.h"
#include "solver/support/system/number_text.h"
#include "solver/support/words.h"

namespace tilewise {

/// A reader of decimal numbers in a range. CLI11's own would take 010 for 8, and let NaN through.
template <typename Number>
auto number_from(Number least, Number most) {
    return [=](std::string_view text) -> Expected<Number> {
        Number value{};
        const auto [end, error] = number_from_chars(text.data(), text.data() + text.size(), value);
        if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most)
            return value;
        return failure("{} is not a {}number from {} to {}", excerpt(text),
                       std::is_integral_v<Number> ? "whole " : "", least, most);
    };
}

}  // namespace tilewise
