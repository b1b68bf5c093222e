#include "game/model/kiosk/exit_gate.h"

#include <algorithm>

namespace tilewise {

void ExitGate::update(double seconds) {
    // A child's guesses in the morning must not hold up the operator at night.
    constexpr double forgiven_after = 900;
    asking_for_ = std::max(0.0, asking_for_ - seconds);
    if (!is_asking()) digits_.clear();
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
    asking_for_ = patience;
}

void ExitGate::dismiss() {
    asking_for_ = 0;
    digits_.clear();
}

void ExitGate::type(KeypadKey key) {
    if (!is_asking() || !needs_pin() || wait_ > 0) return;
    if (const std::optional<std::string> entered = digits_.press(key)) check(*entered);
}

void ExitGate::confirm() {
    if (needs_pin()) {
        type({KeypadKey::Kind::enter});
    } else if (is_asking()) {
        is_passed_ = true;
    }
}

void ExitGate::check(const std::string& digits) {
    constexpr double longest_wait = 120;
    is_passed_ = digits == pin_;
    if (is_passed_) return;
    penalty_ = std::clamp(2 * penalty_, 2.0, longest_wait);
    wait_ = penalty_;
    since_wrong_ = 0;
}

}  // namespace tilewise
