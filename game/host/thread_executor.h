#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <thread>

#include "game/model/core/executor.h"

namespace tilewise {

/// Gives each piece of work its own thread. Destruction stops the work and waits for it.
class ThreadExecutor final : public Executor {
public:
    /// `on_done` is called on the worker's thread, to wake the loop.
    explicit ThreadExecutor(std::function<void()> on_done = [] {}) : on_done_(std::move(on_done)) {}
    ~ThreadExecutor() override;

    void start(std::function<void()> work, std::stop_source stop) override;

private:
    struct Worker {
        std::stop_source stop;
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    std::function<void()> on_done_;
    std::list<Worker> workers_;
};

}  // namespace tilewise
