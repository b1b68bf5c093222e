#include <chrono>
#include <cstdio>

#include <SDL.h>
#include <dlfcn.h>

/// Preloaded into a program, this prints the steady clock's nanoseconds after each frame that it shows.
extern "C" void SDL_RenderPresent(SDL_Renderer* renderer) {
    static const auto present =
        reinterpret_cast<void (*)(SDL_Renderer*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    present(renderer);
    std::printf("%lld\n",
                static_cast<long long>(std::chrono::steady_clock::now().time_since_epoch().count()));
    std::fflush(stdout);
}
