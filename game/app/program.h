#pragma once

#include <memory>
#include <optional>

#include <tl/expected.hpp>

#include "game/app/flags.h"
#include "game/host/host.h"

namespace tilewise {

/// The game or the kiosk, running in its window. This is all that a host's loop sees.
class Program {
public:
    virtual ~Program() = default;

    /// Takes input and shows a frame if one is due, and never waits. Returns the seconds until it is to be
    /// called again, if ever. Input and Host::wake() call for it sooner.
    virtual std::optional<double> tick() = 0;
    virtual bool is_over() const = 0;
};

/// Opens what the flags ask for, or else prints help or a refusal. Throws if there is no display.
tl::expected<std::unique_ptr<Program>, ExitCode> start_program(Host& host, int argc, const char* const* argv);

}  // namespace tilewise
