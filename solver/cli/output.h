#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "solver/cli/options.h"

namespace tilewise::cli {

using Json = nlohmann::ordered_json;

/// Writes a line to standard output at once. Ends the program if nobody is reading any more.
void print_line(std::string_view line);
void print_json(const Json& object);

/// Writes a line to standard error.
void print_message(std::string_view message);

ExitCode refuse_usage(std::string_view message);

/// Shows the building of tables on standard error, if that is a terminal.
Watch terminal_watch();

}  // namespace tilewise::cli
