#pragma once

#include <cassert>
#include <future>
#include <vector>

#include "solver/support/system/machine.h"

namespace tilewise {

/// Calls work(0) to work(threads - 1) at once, the first on this thread, and passes on any exception. Those
/// for which the system has no thread follow on this one, so none may wait for another.
template <typename Work>
void in_parallel(int threads, const Work& work) {
    assert(threads > 0);
    constexpr std::launch on_a_thread_if_possible = std::launch::async | std::launch::deferred;
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(on_a_thread_if_possible, [&work, thread] { work(thread); }));
    work(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace tilewise
