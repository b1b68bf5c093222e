#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <stop_token>
#include <thread>

namespace tilewise {

/// Where background work runs. Tests supply one that runs it when they say.
class Executor {
public:
    virtual ~Executor() = default;

    /// `stop` is the way to ask the work to end early.
    virtual void start(std::function<void()> work, std::stop_source stop) = 0;
};

/// Lets go of something large in the background, since freeing it can take longer than a frame.
inline void discard(Executor& executor, std::shared_ptr<const void> object) {
    executor.start([object = std::move(object)]() mutable { object.reset(); }, {});
}

/// Gives each piece of work its own thread. Destruction stops the work and waits for it.
class ThreadExecutor final : public Executor {
public:
    /// `on_done` is called on the worker's thread, to wake the window.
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
