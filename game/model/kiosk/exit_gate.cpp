#include "game/model/kiosk/exit_gate.h"

#include <algorithm>

namespace tilewise {

void ExitGate::update(double seconds) {
    // A child's guesses in the morning must not hold up the operator at night.
    constexpr double forgiven_after = 900;
    asking_for_ = std::max(0.0, asking_for_ - seconds);
    if (!is_asking()) dismiss();
    wait_ = std::max(0.0, wait_ - seconds);
    since_wrong_ += seconds;
    if (since_wrong_ > forgiven_after) penalty_ = 0;
    if (!held_) return;
    *held_ += seconds;
    if (*held_ >= long_press) {
        let_go();
        keep_asking();
    }
}

void ExitGate::keep_asking() {
    constexpr double patience = 15;
    constexpr double patience_with_staff = 60;
    asking_for_ = is_passed_ ? patience_with_staff : patience;
}

void ExitGate::dismiss() {
    asking_for_ = 0;
    is_passed_ = false;
    digits_.clear();
}

void ExitGate::set_pin(std::string pin) {
    is_passed_ = is_passed();
    pin_ = std::move(pin);
}

void ExitGate::type(KeypadKey key) {
    if (!is_asking() || !needs_pin() || wait_ > 0) return;
    if (const std::optional<std::string> entered = digits_.press(key)) check(*entered);
}

void ExitGate::check(const std::string& digits) {
    constexpr double longest_wait = 120;
    is_passed_ = digits == pin_;
    if (is_passed_) return keep_asking();
    penalty_ = std::clamp(2 * penalty_, 2.0, longest_wait);
    wait_ = penalty_;
    since_wrong_ = 0;
}

}  // namespace tilewise
