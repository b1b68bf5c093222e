#pragma once

#include <chrono>
#include <stop_token>
#include <utility>

#include "solver/support/system/turns.h"

namespace tilewise {

/// The one checkpoint of long work: nothing else reads a stop token. Call it often, and with no lock held,
/// since this is also where a host without threads can pause the work.
[[nodiscard]] inline bool must_stop(const std::stop_token& stop) {
    take_turns();
    return stop.stop_requested();
}

/// When work must end: at a moment, or on request.
struct Deadline {
    /// It stands still while the work is paused, so a moment means something only to the work that read it.
    struct Clock : std::chrono::steady_clock {
        static time_point now() { return steady_clock::now() - time_paused(); }
    };

    Clock::time_point at = Clock::time_point::max();
    std::stop_token stop;

    static Deadline after(double seconds, std::stop_token token = {}) {
        const std::chrono::duration<double> wait(seconds);
        return {Clock::now() + std::chrono::duration_cast<Clock::duration>(wait), std::move(token)};
    }

    /// A checkpoint too.
    bool has_passed() const { return must_stop(stop) || Clock::now() >= at; }
    double seconds_left() const { return std::chrono::duration<double>(at - Clock::now()).count(); }

    /// A deadline after the given share of the time that is left.
    Deadline share(double fraction) const { return after(seconds_left() * fraction, stop); }
};

}  // namespace tilewise
