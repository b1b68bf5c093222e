#pragma once

#include <optional>

namespace tilewise {

/// What the system must be told of a program that runs for weeks with nobody there.
class Unattended {
public:
    /// Holds the screen saver off, and has freed memory given back to the system.
    Unattended();

    /// Tells systemd's watchdog, if there is one, that a frame was drawn.
    void report_frame(double now);

private:
    std::optional<double> last_report_;
};

}  // namespace tilewise
