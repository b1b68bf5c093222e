#pragma once

#include <cstddef>
#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

namespace tilewise {

/// While it lives, this process can map only so many more bytes.
class ScarceMemory {
public:
#ifdef TILEWISE_SANITIZED
    static constexpr bool is_possible = false;
#else
    static constexpr bool is_possible = true;
#endif

    explicit ScarceMemory(std::size_t spare_bytes) {
        std::size_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        getrlimit(RLIMIT_AS, &before_);
        const rlimit scarce{pages * getpagesize() + spare_bytes, before_.rlim_max};
        setrlimit(RLIMIT_AS, &scarce);
    }
    ScarceMemory(const ScarceMemory&) = delete;
    ScarceMemory& operator=(const ScarceMemory&) = delete;
    ~ScarceMemory() { setrlimit(RLIMIT_AS, &before_); }

private:
    rlimit before_{};
};

}  // namespace tilewise
