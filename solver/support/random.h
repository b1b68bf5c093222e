#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace tilewise {

/// Scatters the bits of a number (the finaliser of Steele, Lea and Flood's SplitMix64).
constexpr std::uint64_t scatter(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Random numbers that depend on the seed alone. The standard distributions differ between libraries.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scatter(seed)) {}

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        return scatter(state_);
    }

    /// From 0 to limit - 1. The remainder's bias is below one part in 2^33.
    int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }

    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename T>
    void shuffle(std::span<T> items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

/// A seed that differs from run to run.
std::uint64_t fresh_seed();

}  // namespace tilewise
