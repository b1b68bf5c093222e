#pragma once

#include <deque>
#include <utility>

#include "game/model/core/executor.h"

namespace tilewise {

/// Work that waits until it is told to run, on the caller's thread.
class QueueExecutor : public Executor {
public:
    void start(std::function<void()> work, std::stop_source /*stop*/) override {
        waiting_.push_back(std::move(work));
    }

    /// Returns whether there was any work.
    bool run_all() {
        const auto batch = std::exchange(waiting_, {});
        for (const auto& work : batch) work();
        return !batch.empty();
    }

private:
    std::deque<std::function<void()>> waiting_;
};

}  // namespace tilewise
