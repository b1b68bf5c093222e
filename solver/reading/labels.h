#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// The words that say which board is the start, and which the goal.
namespace tilewise {

enum class Role { none, start, goal };

/// A label is its word with little else, or the name in an assignment.
Role role_named_by(std::string_view words);

/// Where the second label begins, on a line that has both.
std::optional<std::size_t> second_label_in(std::string_view line);

/// The two halves of a line of two grids that stand side by side. Each keeps its columns.
std::pair<std::string, std::string> halves_of(std::string line);

}  // namespace tilewise
