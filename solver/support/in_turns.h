#pragma once

#include <algorithm>
#include <cstddef>
#include <memory_resource>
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

inline constexpr std::size_t items_a_turn = 1 << 14;

/// Doubles a vector that is nearly full, as adding to it soon would, but without holding a page meanwhile.
template <typename Item>
void grow_in_turns(std::vector<Item>& items) {
    constexpr std::size_t least_spare = 16;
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

/// Does as `assign`, likewise: the first touch of many megabytes is slow. The old items are freed first.
template <typename Item>
void fill_in_turns(std::pmr::vector<Item>& items, std::size_t count, Item value) {
    items = std::pmr::vector<Item>(items.get_allocator());
    items.reserve(count);
    while (items.size() < count) {
        items.resize(std::min(count, items.size() + items_a_turn), value);
        take_turns();
    }
}

}  // namespace tilewise
