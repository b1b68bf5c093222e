#pragma once

#include <ostream>
#include <string_view>
#include <vector>

#include "solver/puzzle/goal.h"
#include "solver/puzzle/notation.h"
#include "solver/solve.h"
#include "solver/support/random.h"

namespace tilewise {

void PrintTo(const Board& board, std::ostream* out);

Board board_of(std::string_view text);
Moves moves_of(std::string_view letters);
Method method_of(std::string_view strategy, std::string_view heuristic = "");

/// Any arrangement, solvable or not.
Board any_board(Size size, Random& random);

/// The named goals, and one at random.
std::vector<Board> goals_of(Size size, Random& random);

/// Every board that reaches a goal with its distance, nearest first, by a search too plain to be wrong.
std::vector<std::pair<Board, int>> all_distances(const Board& goal);

/// Whether every move is legal and the last ends on the goal.
bool reaches(Board board, const Moves& moves, const Board& goal);

}  // namespace tilewise
