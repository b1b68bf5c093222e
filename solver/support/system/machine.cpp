#include "solver/support/system/machine.h"

#include <algorithm>
#include <cstdlib>
#include <thread>

#include <sched.h>
#include <unistd.h>

namespace tilewise {

int all_cores() {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    // The machine has more cores than a cpu_set_t has bits.
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
#endif
}

std::filesystem::path usual_cache_folder() {
    const auto folder_named_by = [](const char* variable) {
        const char* value = std::getenv(variable);
        return std::filesystem::path(value != nullptr ? value : "");
    };
    if (const auto cache = folder_named_by("XDG_CACHE_HOME"); cache.is_absolute()) return cache / "tilewise";
    if (const auto home = folder_named_by("HOME"); home.is_absolute()) return home / ".cache/tilewise";
    return {};
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace tilewise
