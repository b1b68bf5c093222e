#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "solver/puzzle/size.h"

namespace tilewise {

/// A finite-state machine that refuses a sequence of moves when an earlier one, no longer and needing no
/// more room, has the same effect (Taylor and Korf, 1993). Undoing the last move is its shortest case.
class MoveFilter {
public:
    using State = std::uint16_t;
    static constexpr State start = 0;
    static constexpr State refused = 0xffff;

    static std::shared_ptr<const MoveFilter> of(Size size);
    MoveFilter(Size size, int longest);

    const std::array<State, 4>& after(State state) const { return next_[state]; }

private:
    std::vector<std::array<State, 4>> next_;
};

}  // namespace tilewise
