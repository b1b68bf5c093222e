#include "solver/cli/output.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>
#include <utility>

#include <nlohmann/json.hpp>
#include <unistd.h>

namespace tilewise::cli {

namespace {

/// Whether a line of progress is on the terminal, to be wiped before anything else is written.
bool progress_is_showing = false;

void wipe_progress() {
    if (std::exchange(progress_is_showing, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace

Watch terminal_watch() {
    static const bool is_terminal = isatty(STDERR_FILENO) != 0;
    if (!is_terminal) return {};
    return {.on_progress = [](const Progress& progress) {
        if (!progress.tables_built) return wipe_progress();
        std::fprintf(stderr, "\rBuilding tables, once: %3.0f%%", *progress.tables_built * 100);
        progress_is_showing = true;
    }};
}

ExitCode refuse_usage(std::string_view message) {
    print_message(message);
    return ExitCode::invalid;
}

void print_line(std::string_view line) {
    wipe_progress();
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
    if (errno == EPIPE) std::_Exit(EXIT_FAILURE);
    throw std::system_error(errno, std::generic_category(), "cannot write the results");
}

void print_json(const Json& object) {
    print_line(object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void print_message(std::string_view message) {
    wipe_progress();
    std::fprintf(stderr, "tilewise-cli: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace tilewise::cli
