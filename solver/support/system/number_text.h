#pragma once

#include <charconv>

#ifdef __EMSCRIPTEN__
#include <fast_float/fast_float.h>
#endif

namespace tilewise {

/// std::from_chars, which Emscripten's library has for whole numbers only.
template <typename Number>
std::from_chars_result number_from_chars(const char* first, const char* last, Number& value) {
#ifdef __EMSCRIPTEN__
    if constexpr (std::is_floating_point_v<Number>) {
        const auto [end, error] = fast_float::from_chars(first, last, value);
        return {end, error};
    } else
#endif
    {
        return std::from_chars(first, last, value);
    }
}

}  // namespace tilewise
