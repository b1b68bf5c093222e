#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tilewise {

inline constexpr int most_pattern_tiles = 8;

/// The tile at one index of an order going to another.
struct Passing {
    int from;
    int to;
};

template <typename Value>
using ByPassing = std::array<std::array<Value, most_pattern_tiles>, most_pattern_tiles>;

/// How the rank of some tiles' order changes when one of them passes a few others.
///
/// In the factorial number system, only the digits of those few change, and by an amount that depends on
/// nothing else. So all the changes take 16 kB and stay in the nearest cache, where whole ranks take 3 MB.
class Reorderings {
public:
    Reorderings(int tiles, int most_passed);

    /// All that change the order.
    const std::vector<Passing>& passings() const { return passings_; }

    std::uint16_t after(Passing passing, std::uint16_t rank) const {
        const Digits digits = digits_[passing.from][passing.to];
        const std::uint32_t fraction = rank * digits.reciprocal;  // the higher digits overflow away
        return static_cast<std::uint16_t>(
            rank + changes_[digits.first_change + (std::uint64_t{fraction} * digits.values >> 32)]);
    }

private:
    struct Digits {
        std::uint32_t reciprocal = 0;  ///< of the weight of the digit above them, in units of 2^-32
        std::uint16_t values = 0;      ///< that they can take together
        std::uint16_t first_change = 0;
    };

    std::vector<Passing> passings_;
    ByPassing<Digits> digits_{};
    std::vector<std::uint16_t> changes_{0};  ///< modulo 2^16
};

}  // namespace tilewise
