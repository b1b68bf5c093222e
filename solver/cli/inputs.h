#pragma once

#include <functional>

#include "solver/cli/options.h"

namespace tilewise::cli {

/// Does a command's work on one board. An error makes that board invalid.
using BoardHandler = std::function<Expected<ExitCode>(const Board& board, const Board& goal)>;

/// Hands over each board of each input as it is read, reports the invalid ones, and gives the worst outcome.
ExitCode for_each_board(const Options& options, const BoardHandler& handle);

}  // namespace tilewise::cli
