#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "solver/support/system/turns.h"

namespace tilewise {

/// Takes turns once in many quick steps, since asking costs more than one of them does.
class Turns {
public:
    void step() {
        constexpr unsigned steps_a_turn = 1 << 14;
        if (++steps_ % steps_a_turn == 0) take_turns();
    }

private:
    unsigned steps_ = 0;
};

/// Doubles a vector that is nearly full, as adding to it soon would, but without holding a page meanwhile.
template <typename Item>
void grow_in_turns(std::vector<Item>& items) {
    constexpr std::size_t least_spare = 16;
    if (items.size() + least_spare <= items.capacity()) return;
    std::vector<Item> larger;
    larger.reserve(2 * std::max(items.size(), least_spare));
    Turns turns;
    for (const Item& item : items) {
        larger.push_back(item);
        turns.step();
    }
    items.swap(larger);
}

}  // namespace tilewise
