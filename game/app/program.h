#pragma once

#include <memory>
#include <optional>

#include <tl/expected.hpp>

#include "game/app/flags.h"
#include "game/host/host.h"
#include "game/model/screen/commands.h"
#include "game/ui/kit/frame_record.h"

namespace tilewise {

/// The game or the kiosk, running in its window. This is all that a host's loop sees.
class Program {
public:
    virtual ~Program() = default;

    /// Takes input and shows a frame if one is due, and never waits. Returns the seconds until it is to be
    /// called again, if ever. Input and Host::wake() call for it sooner.
    virtual std::optional<double> tick() = 0;
    virtual bool is_over() const = 0;

    /// For what a host hears of other than through SDL. Each calls for a tick. A kiosk takes no commands.
    virtual void apply(const Command& command) = 0;
    virtual void request(ui::ControlRequest request) = 0;
    /// How many times command::GoBack has somewhere to go.
    virtual int depth() const = 0;
};

/// Opens what the flags ask for, or else prints help or a refusal. Throws if there is no display.
tl::expected<std::unique_ptr<Program>, ExitCode> start_program(Host& host, int argc, const char* const* argv);

/// Opens the game, and then where the link leads, if there is one; or the kiosk, with `kiosk_config` if that
/// is given. A fault in a kiosk's file or link is a failure, but any other bad link is told over a working
/// game.
Expected<std::unique_ptr<Program>> start_from_link(Host& host, const std::string& link,
                                                   std::optional<std::string> kiosk_config);

/// Whether a link is for a kiosk.
bool asks_for_kiosk(const std::string& link);
/// The files that a kiosk's settings name, for a host that must fetch them first.
std::vector<std::filesystem::path> files_named_by(const std::filesystem::path& kiosk_config);

}  // namespace tilewise
