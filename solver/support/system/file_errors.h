#pragma once

namespace tilewise {

/// Whether the system's last error on a file, as SQLite keeps it, is only of a lock. Elsewhere than on
/// Windows it keeps none of those.
constexpr bool is_about_a_lock([[maybe_unused]] int system_error) {
#ifdef _WIN32
    constexpr int lock_violation = 33;
    constexpr int not_locked = 158;
    return system_error == lock_violation || system_error == not_locked;
#else
    return false;
#endif
}

}  // namespace tilewise
