#pragma once

#include <string_view>

#include "solver/puzzle/board.h"
#include "solver/puzzle/goal.h"

namespace tilewise {

/// Reads "1 2 3/4 5 6/7 8 0" or "283164705".
Expected<Board> read_board(std::string_view text);

/// Reads a goal's name, or a board.
Expected<GoalChoice> read_goal(std::string_view text);

}  // namespace tilewise
