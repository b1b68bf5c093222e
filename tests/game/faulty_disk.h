#pragma once

#include <cstdint>

namespace tilewise {

/// While it lives, SQLite's new connections go through it. It counts their calls, and fails the chosen ones.
/// It never waits, for a lock or for the disk. For one thread, and it must outlive those connections.
class FaultyDisk {
public:
    FaultyDisk();
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;
    ~FaultyDisk();

    /// Counts an open, read, write, sync, truncation or lock, and says whether it is to fail.
    bool fails() {
        const int call = calls++;
        return call >= first_failing && call - first_failing < failures;
    }

    int first_failing = 0;
    int failures = 0;

    int calls = 0;
    int sleeps = 0;
    std::int64_t bytes_written = 0;
};

}  // namespace tilewise
