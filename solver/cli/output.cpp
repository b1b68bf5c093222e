#include "solver/cli/output.h"

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <nlohmann/json.hpp>

#include "solver/support/system/machine.h"

namespace tilewise::cli {

namespace {

/// Whether a line of progress is on the terminal, to be wiped before anything else is written.
bool progress_is_showing = false;

/// Whether standard output ends in part of a line.
bool line_is_open = false;

void wipe_progress() {
    if (progress_is_showing) std::fputs("\r\x1b[K", stderr);
    progress_is_showing = false;
}

void show_progress(const Progress& progress) {
    if (progress.tables_built) {
        std::fprintf(stderr, "\rBuilding tables, once: %3.0f%%", *progress.tables_built * 100);
        progress_is_showing = true;
    } else {
        wipe_progress();
    }
}

void check_output() {
    if (std::ferror(stdout) == 0) return;
    if (has_reader_gone(errno)) std::_Exit(EXIT_FAILURE);
    throw std::system_error(errno, std::generic_category(), "cannot write the results");
}

}  // namespace

SearchContext context_for(const Options& options) {
    static const bool is_terminal = standard_error_is_terminal();
    SearchContext context{.store = options.store};
    if (is_terminal) context.on_progress = show_progress;
    return context;
}

ExitCode refuse_usage(std::string_view message) {
    print_message(message);
    return ExitCode::invalid;
}

ExitCode refuse(const Options& options, const std::string& message) {
    if (options.json) print_json({{"status", "invalid"}, {"message", message}});
    return refuse_usage(message);
}

Expected<void> write_picture(const std::string& file, int number, std::string_view mark,
                             std::string_view content) {
    const std::filesystem::path path = numbered(file, number);
    return (number == 1 ? Expected<void>() : check_is_ours(path, mark)).and_then([&] {
        return write_file(path, content);
    });
}

Json number_json(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

void print_part(std::string_view part) {
    wipe_progress();
    line_is_open = true;
    std::fwrite(part.data(), 1, part.size(), stdout);
    check_output();
}

void print_line(std::string_view line) {
    print_part(line);
    std::fputc('\n', stdout);
    line_is_open = false;
    std::fflush(stdout);
    check_output();
}

void end_open_line() {
    if (line_is_open) print_line("");
}

std::string json_text(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(const Json& object) {
    print_line(json_text(object));
}

void print_message(std::string_view message) {
    wipe_progress();
    std::fprintf(stderr, "tilewise-cli: %s\n", printable(message).c_str());
}

}  // namespace tilewise::cli
