#include <cstdio>
#include <exception>

#include "game/app/program.h"
#include "game/host/linux/linux_host.h"
#include "solver/support/failures.h"
#include "solver/support/system/output_file.h"

namespace tilewise {
namespace {

int run_loop(int argc, char** argv) {
    survive_file_size_limit();
    LinuxHost host;
    const tl::expected<std::unique_ptr<Program>, ExitCode> started = start_program(host, argc, argv);
    if (!started) return started.error();
    Program& program = **started;
    while (true) {
        const std::optional<double> seconds = program.tick();
        if (program.is_over()) return 0;
        LinuxHost::wait(seconds);
    }
}

}  // namespace
}  // namespace tilewise

int main(int argc, char** argv) {
    try {
        return tilewise::run_loop(argc, argv);
    } catch (const std::exception&) {
        std::fprintf(stderr, "tilewise: %s\n", tilewise::cause_of_current_exception().c_str());
    }
    return 1;
}
