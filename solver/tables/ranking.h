#pragma once

#include <cstdint>

namespace tilewise {

/// Up to sixteen small numbers, four bits each, the first lowest.
using Nibbles = std::uint64_t;

inline constexpr Nibbles counting_nibbles = 0xfedcba9876543210;

constexpr int nibble(Nibbles nibbles, int index) {
    return static_cast<int>(nibbles >> 4 * index & 15);
}

constexpr Nibbles with_swapped(Nibbles nibbles, int first, int second) {
    const auto change = static_cast<Nibbles>(nibble(nibbles, first) ^ nibble(nibbles, second));
    return nibbles ^ change << 4 * first ^ change << 4 * second;
}

constexpr int factorial(int count) {
    return count < 2 ? 1 : count * factorial(count - 1);
}

/// The place in dictionary order of a permutation of 0 to count - 1.
constexpr int rank_of(Nibbles permutation, int count) {
    Nibbles unused_below = counting_nibbles;  // for each number, how many smaller ones are still to come
    int rank = 0;
    for (int index = 0; index < count; ++index) {
        const int number = nibble(permutation, index);
        rank = rank * (count - index) + nibble(unused_below, number);
        unused_below -= Nibbles{0x1111111111111110} << 4 * number;
    }
    return rank;
}

}  // namespace tilewise
