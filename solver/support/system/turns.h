#pragma once

#include <chrono>

/// Where there are no threads, long work shares the one thread with the window by taking turns. The host
/// defines these. Elsewhere they are nothing. Call them outside any catch block.
namespace tilewise {

#ifdef __EMSCRIPTEN__
/// Pauses background work whose turn is over. Elsewhere it returns at once.
void take_turns();
/// Gives up the rest of the turn, while waiting for something else.
void wait_a_turn();
/// How long, in all, the work that asks has been paused.
std::chrono::nanoseconds time_paused();
#else
inline void take_turns() {}
inline void wait_a_turn() {}
inline std::chrono::nanoseconds time_paused() {
    return {};
}
#endif

}  // namespace tilewise
