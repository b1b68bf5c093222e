#pragma once

#include <string>
#include <utility>

#include <fmt/core.h>
#include <tl/expected.hpp>

namespace tilewise {

/// A value, or the cause of its absence in words that can be shown to the user.
template <typename T>
using Expected = tl::expected<T, std::string>;

template <typename... Args>
tl::unexpected<std::string> failure(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace tilewise
