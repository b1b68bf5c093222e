#pragma once

#include <filesystem>

namespace tilewise {

/// The cores that this program is allowed to run on.
int all_cores();

/// Where the user's tables are kept: $XDG_CACHE_HOME/tilewise. Empty if the user has no home.
std::filesystem::path usual_cache_folder();

bool standard_error_is_terminal();

}  // namespace tilewise
