#include "game/host/desktop/run.h"
#include "game/host/linux/linux_host.h"

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory for a few paths can get out
int main(int argc, char** argv) {
    tilewise::LinuxHost host;
    return tilewise::run_on_desktop(host, argc, argv);
}
