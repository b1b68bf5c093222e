#pragma once

#include <filesystem>

namespace tilewise {

/// The megabytes that a search may use unless it is told otherwise. A phone ends a page that takes about 600.
#ifdef __EMSCRIPTEN__
inline constexpr int usual_memory_limit_mb = 192;
#else
inline constexpr int usual_memory_limit_mb = 1024;
#endif

/// The cores that this program is allowed to run on.
int all_cores();

/// Where the user's tables are kept: $XDG_CACHE_HOME/tilewise. Empty if the user has no home.
std::filesystem::path usual_cache_folder();

bool standard_error_is_terminal();

}  // namespace tilewise
