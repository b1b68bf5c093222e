#include "game/platform/unattended.h"

#include <SDL.h>
#include <malloc.h>
#include <systemd/sd-daemon.h>

namespace tilewise {

Unattended::Unattended() {
    SDL_DisableScreenSaver();
    // Left alone, glibc raises this threshold as it goes, and each thread's heap stays at its largest ever.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);  // NOLINT(concurrency-mt-unsafe): before any work starts
}

void Unattended::report_frame(double now) {
    if (last_report_ && now < *last_report_ + 0.5) return;
    sd_notify(0, last_report_ ? "WATCHDOG=1" : "READY=1");
    last_report_ = now;
}

}  // namespace tilewise
