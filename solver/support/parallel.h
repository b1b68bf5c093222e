#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace tilewise {

inline int all_cores() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// Calls work(0) to work(threads - 1) at once, the first on this thread, and passes on any exception.
template <typename Work>
void in_parallel(int threads, const Work& work) {
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, [&work, thread] { work(thread); }));
    work(0);
    for (std::future<void>& other : others) other.get();
}

}  // namespace tilewise
