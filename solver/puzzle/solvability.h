#pragma once

#include <string>
#include <utility>
#include <vector>

#include "solver/puzzle/board.h"
#include "solver/puzzle/goal.h"

namespace tilewise {

/// Whether any moves lead from a board to a goal of its size.
bool is_solvable(const Board& board, const Board& goal);

std::vector<const NamedGoal*> reachable_goals(const Board& board);

/// Why an unsolvable board misses its goal, in a sentence.
std::string why_unsolvable(const Board& board, const Board& goal);

/// A sentence naming the goals that a board does reach; empty if it reaches none.
std::string reachable_goals_text(const Board& board);

/// The cells of two tiles whose exchange makes an unsolvable board solvable. It prefers the pair that
/// brings the board nearest to the goal, short of solving it.
std::pair<int, int> mending_swap(const Board& board, const Board& goal);

}  // namespace tilewise
