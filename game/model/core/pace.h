#pragma once

#include <algorithm>
#include <cstdint>

namespace tilewise {

/// Turns time into steps, at a speed in steps a second.
class Pace {
public:
    Pace(double slowest, double fastest, double speed)
        : slowest_(slowest), fastest_(fastest), speed_(std::clamp(speed, slowest, fastest)) {}

    double speed() const { return speed_; }
    void set_speed(double speed) { speed_ = std::clamp(speed, slowest_, fastest_); }

    /// Makes the first step due at once, and no more for the time that passed before.
    void restart() { owed_ = 1; }

    /// Lets time pass. A stall counts as no longer than the slowest step, so it never turns into a leap.
    std::uint64_t steps_due(double seconds) {
        const bool has_just_restarted = owed_ >= 1;
        if (!has_just_restarted) owed_ += std::min(seconds, 1 / slowest_) * speed_;
        const auto due = static_cast<std::uint64_t>(owed_);
        owed_ -= static_cast<double>(due);
        return due;
    }

    double seconds_to_next_step() const { return (1 - owed_) / speed_; }

private:
    double slowest_;
    double fastest_;
    double speed_;
    double owed_ = 0;  ///< the part of a step that time has paid for
};

}  // namespace tilewise
