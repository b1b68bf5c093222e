#include <cstdio>
#include <exception>
#include <new>

#include "game/app/program.h"
#include "game/host/linux/linux_host.h"

namespace tilewise {
namespace {

int run_loop(int argc, char** argv) {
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
    } catch (const std::bad_alloc&) {
        std::fputs("tilewise: there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tilewise: %s\n", error.what());
    }
    return 1;
}
