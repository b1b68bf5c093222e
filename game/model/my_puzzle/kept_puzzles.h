#pragma once

#include "game/model/my_puzzle/progress.h"
#include "game/model/saving/store.h"

/// The two puzzles that My puzzle keeps among the preferences.
namespace tilewise {

/// These names are part of the saved format.
inline constexpr const char* own_puzzle_preference = "my-puzzle";
inline constexpr const char* last_own_puzzle_preference = "my-last-puzzle";

struct KeptPuzzle {
    OwnProgress progress;
    std::string pieces;  ///< the name of its picture's file, if any

    /// At whatever step either is.
    bool is_same_as(const KeptPuzzle& other) const;
};

std::optional<KeptPuzzle> puzzle_kept_in(const PreferenceTexts& preferences, const char* name);

/// The puzzles that a backup adds, under names that displace none that is being followed or was ordered by
/// hand.
PreferenceTexts new_own_puzzles(const PreferenceTexts& theirs, const PreferenceTexts& ours);

}  // namespace tilewise
