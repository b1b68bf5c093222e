#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <SDL.h>

#include "game/app/program.h"
#include "solver/support/failures.h"
#include "solver/support/system/start_up.h"

namespace tilewise {

/// Starts what the flags ask for, and ticks it until it is over, with a sleep between.
inline ExitCode run_on_desktop(Host& host, int argc, char** argv) {
    constexpr double an_hour = 3600;
    StartUp start_up(argc, argv);
    try {
        const auto started = start_program(host, start_up.argument_count(), start_up.arguments());
        if (!started) return started.error();
        Program& program = **started;
        while (true) {
            const std::optional<double> seconds = program.tick();
            if (program.is_over()) return 0;
            const int milliseconds =
                seconds ? static_cast<int>(std::ceil(std::clamp(*seconds, 0.0, an_hour) * 1000)) : -1;
            SDL_WaitEventTimeout(nullptr, milliseconds);
        }
    } catch (const std::exception&) {
        std::fprintf(stderr, "tilewise: %s\n", cause_of_current_exception().c_str());
    }
    return 1;
}

}  // namespace tilewise
