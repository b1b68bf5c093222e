#ifdef _WIN32

#include <locale>

#include "solver/support/system/win32.h"

/// GCC 12 makes a path from a string by the C locale, but a string from a path as UTF-8. The
/// linker sends the first conversion, codecvt<wchar_t, char>::do_in, here instead.
extern "C" std::codecvt_base::result __wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end, wchar_t*& to_next) {
    const int made = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                         static_cast<int>(to_end - to));
    const bool has_failed = made == 0 && from != from_end;
    from_next = has_failed ? from : from_end;
    to_next = to + made;
    return has_failed ? std::codecvt_base::error : std::codecvt_base::ok;
}

#endif
