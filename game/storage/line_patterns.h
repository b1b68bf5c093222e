#pragma once

#include <string>
#include <vector>

namespace tilewise {

/// Whether a text is whole lines, at least one, each of which fits one of some GLOB patterns.
bool is_wholly_of(const std::string& text, const std::vector<std::string>& patterns);

}  // namespace tilewise
