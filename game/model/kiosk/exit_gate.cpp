#include "game/model/kiosk/exit_gate.h"

#include <algorithm>

namespace tilewise {

void ExitGate::update(double seconds) {
    // A child's guesses in the morning must not hold up the operator at night.
    constexpr double forgiven_after = 900;
    asking_for_ = std::max(0.0, asking_for_ - seconds);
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

void ExitGate::answer(const std::string& digits) {
    constexpr double longest_wait = 120;
    if (!is_asking() || wait_ > 0) return;
    is_passed_ = digits == pin_;
    if (is_passed_) return;
    wait_ = penalty_ = std::clamp(2 * penalty_, 2.0, longest_wait);
    since_wrong_ = 0;
}

}  // namespace tilewise
