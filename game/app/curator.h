#pragma once

#include "game/app/flags.h"
#include "game/host/host.h"

namespace tilewise {

/// Checks an exhibit, packs it or reports on it, as the flags ask. Returns 0, or 1 if it met a problem, or 2
/// if the exhibit cannot be opened at all.
ExitCode serve_curator(Host& host, const KioskFlags& flags);

}  // namespace tilewise
