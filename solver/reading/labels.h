#pragma once

#include <optional>
#include <string_view>

/// The words that say which board is the start, and which the goal.
namespace tilewise {

enum class Role { none, start, goal };

/// A label is its word with little else, or the name in an assignment.
Role role_named_by(std::string_view words);

/// Where the second label begins, on a line that has both.
std::optional<std::size_t> second_label_in(std::string_view line);

}  // namespace tilewise
