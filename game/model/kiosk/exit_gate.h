#pragma once

#include <optional>
#include <string>

#include "game/model/core/digits.h"

namespace tilewise {

inline constexpr std::size_t longest_pin = 12;

/// The staff's way in: a long press, and then the PIN if there is one.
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
    void dismiss();

    bool needs_pin() const { return !pin_.empty(); }
    std::size_t digits_typed() const { return digits_.typed().size(); }
    /// Each wrong PIN doubles the wait before keys count again.
    void type(KeypadKey key);
    double seconds_to_wait() const { return wait_; }
    /// Until it closes.
    bool is_passed() const { return is_asking() && (is_passed_ || !needs_pin()); }
    void set_pin(std::string pin);

private:
    void check(const std::string& digits);

    std::string pin_;
    Digits digits_{longest_pin};
    std::optional<double> held_;
    double asking_for_ = 0;
    double wait_ = 0;
    double penalty_ = 0;
    double since_wrong_ = 0;
    bool is_passed_ = false;
};

}  // namespace tilewise
