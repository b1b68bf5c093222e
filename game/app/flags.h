#pragma once

#include <optional>
#include <string>

#include <tl/expected.hpp>

#include "game/app/launch.h"

namespace tilewise {

using ExitCode = int;

struct KioskFlags {
    bool is_wanted = false;
    std::optional<int> idle_seconds;
    std::optional<std::string> config;
};

struct Flags {
    Launch launch;
    KioskFlags kiosk;
};

/// Prints why the flags cannot be obeyed.
tl::unexpected<ExitCode> refuse_flags(const std::string& cause);

/// The flags, or the code to exit with once help, the version or a refusal has been printed.
tl::expected<Flags, ExitCode> read_flags(int argc, const char* const* argv);

}  // namespace tilewise
