#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/solve.h"

namespace tilewise {

/// A classic mistake, as the search that a program with it really does.
struct ClassicMistake {
    Phrase id;         ///< programs get its English
    std::string name;  ///< "Your h counts the blank"
    Method method;
    bool is_in_h = false;
    bool should_be_revealed = false;           ///< by an exercise
    const HeuristicInfo* heuristic = nullptr;  ///< if the mistake is only to use that one
};

/// Those that can be made in a method. There are none unless it has a heuristic.
std::vector<ClassicMistake> mistakes_in(const Method& method, const Board& goal);

/// The two commonest give another order of boards than the method does.
bool reveals_mistakes(const Board& start, const Board& goal, const Method& method,
                      std::span<const ClassicMistake> mistakes, const SearchContext& context);

/// "1 (tile 2) + 2 (tile 5) + 1 (the blank) = 4"; empty for a heuristic that is no sum over tiles.
std::string worked_sum(const Heuristic& heuristic, const Board& board);

}  // namespace tilewise
