#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "solver/support/system/turns.h"

namespace tilewise {

/// Takes turns once in so many quick steps, since asking costs more than one of them does.
class Turns {
public:
    explicit Turns(unsigned steps_a_turn = 1 << 14) : steps_a_turn_(steps_a_turn) {}

    void step() {
        if (++steps_ < steps_a_turn_) return;
        steps_ = 0;
        take_turns();
    }

private:
    unsigned steps_a_turn_;
    unsigned steps_ = 0;
};

/// Doubles a vector that is nearly full, as adding to it soon would, but without holding a page meanwhile.
template <typename Item>
void grow_in_turns(std::vector<Item>& items) {
    constexpr std::size_t least_spare = 16;
    constexpr std::size_t items_a_turn = 1 << 14;
    if (items.size() + least_spare <= items.capacity()) return;
    std::vector<Item> larger;
    larger.reserve(2 * std::max(items.size(), least_spare));
    while (larger.size() < items.size()) {
        const std::span rest = std::span(items).subspan(larger.size());
        const std::span part = rest.first(std::min(items_a_turn, rest.size()));
        larger.insert(larger.end(), part.begin(), part.end());
        take_turns();
    }
    items.swap(larger);
}

}  // namespace tilewise
