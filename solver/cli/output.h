#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "solver/cli/options.h"

namespace tilewise::cli {

using Json = nlohmann::ordered_json;

/// Writes a line to standard output at once. Ends the program if nobody is reading any more.
void print_line(std::string_view line);
void print_json(const Json& object);

/// Writes some of a line that may be too long to hold. print_line() ends it.
void print_part(std::string_view part);
/// Ends a line that a failure has cut short, if there is one.
void end_open_line();

/// On one line, as print_json() writes it.
std::string json_text(const Json& value);

/// Writes a line to standard error.
void print_message(std::string_view message);

ExitCode refuse_usage(std::string_view message);
/// The same, with an object too if the results are in JSON.
ExitCode refuse(const Options& options, const std::string& message);

/// The second board's goes to NAME-2, and so on, where it replaces only a file that has the same mark.
Expected<void> write_picture(const std::string& file, int number, std::string_view mark,
                             std::string_view content);

/// A whole number stays one, and no number is null.
Json number_json(double value);

/// Has the options' tables, and shows their building on standard error if that is a terminal.
SearchContext context_for(const Options& options);

}  // namespace tilewise::cli
