#pragma once

#include "solver/cli/options.h"

namespace tilewise::cli {

ExitCode run_solve(const Options& options);
ExitCode run_estimate(const Options& options);
ExitCode run_review(const Options& options);
ExitCode run_compare(const Options& options);
ExitCode run_audit(const Options& options);
ExitCode run_check(const Options& options);
ExitCode run_worksheet(const Options& options);
ExitCode run_scramble(const Options& options);
ExitCode run_list(const Options& options);
ExitCode run_tables_build(const Options& options);
ExitCode run_tables_list(const Options& options);
ExitCode run_tables_clear(const Options& options);

/// The goal of a command that reads no board, from --goal and --size.
Expected<Board> goal_without_input(const Options& options, std::optional<Size> usual_size = {});

}  // namespace tilewise::cli
