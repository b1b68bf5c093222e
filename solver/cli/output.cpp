#include "solver/cli/output.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <nlohmann/json.hpp>

namespace tilewise::cli {

void print_line(std::string_view line) {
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
    std::fprintf(stderr, "tilewise-cli: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace tilewise::cli
