#pragma once

#include <optional>
#include <string>

namespace tilewise {

/// The operator's way out: a long press, and then the PIN if there is one.
class ExitGate {
public:
    static constexpr double long_press = 3;

    explicit ExitGate(std::string pin) : pin_(std::move(pin)) {}

    void press() { held_ = 0; }
    void let_go() { held_.reset(); }
    bool is_held() const { return held_.has_value(); }
    void update(double seconds);

    bool is_asking() const { return asking_for_ > 0; }
    /// It closes by itself, unless someone is at it.
    void keep_asking();
    void dismiss() { asking_for_ = 0; }

    bool needs_pin() const { return !pin_.empty(); }
    /// With no PIN set, the empty answer passes. Each wrong one doubles the wait before the next counts.
    void answer(const std::string& digits);
    double seconds_to_wait() const { return wait_; }
    bool is_passed() const { return is_passed_; }

private:
    std::string pin_;
    std::optional<double> held_;
    double asking_for_ = 0;
    double wait_ = 0;
    double penalty_ = 0;
    double since_wrong_ = 0;
    bool is_passed_ = false;
};

}  // namespace tilewise
