#pragma once

#include <optional>

#include "solver/solve.h"

namespace tilewise {

/// Whose way of searching is being chosen.
enum class MethodOwner { play, lab, left_side, right_side, race, experiment, heat_map };

/// A method being chosen for boards of a size.
struct MethodChoice {
    MethodOwner owner;
    Method method;
    Size size;
    std::optional<Uses> shared;  ///< set if the options are for several strategies at once

    bool needs_tree() const {
        return owner == MethodOwner::lab || owner == MethodOwner::left_side ||
               owner == MethodOwner::right_side;
    }
};

}  // namespace tilewise
