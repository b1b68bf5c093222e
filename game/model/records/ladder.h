#pragma once

#include <filesystem>
#include <vector>

#include "game/model/core/files.h"
#include "game/model/core/puzzle.h"
#include "game/model/records/standings.h"

namespace tilewise {

/// Puzzles in order of their par, which is the proven shortest. Each few of them uncover a picture.
struct Ladder {
    static constexpr int rungs_a_picture = 5;

    std::vector<Puzzle> rungs;

    int size() const { return static_cast<int>(rungs.size()); }
    /// The one above the highest that is solved, or else the lowest that is not. Nothing once all are.
    std::optional<int> next(const BestStars& stars) const;
    /// A few above the highest that is solved are open, so that no one puzzle bars the way.
    static bool is_open(int rung, const BestStars& stars);
};

Expected<Ladder> load_ladder(const Files& files, const std::filesystem::path& file);

}  // namespace tilewise
