#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>

#include <emscripten/fiber.h>

namespace tilewise {

/// Background work without threads, which need headers that a static host does not send. Each piece has a
/// stack of its own, and they take turns at the solver's checkpoints. There can be only one of these.
class Fibers {
public:
    /// `on_end` is called as each piece ends.
    explicit Fibers(std::function<void()> on_end);
    Fibers(const Fibers&) = delete;
    Fibers& operator=(const Fibers&) = delete;
    ~Fibers();

    void add(std::function<void()> work);
    /// Gives turns for a few milliseconds. Changing stacks unwinds this one, so call it straight from the
    /// page.
    void run();
    bool has_work() const { return !queue_.empty(); }
    /// Whether some of it is not waiting for anything.
    bool can_go_on() const;

    /// From inside a piece of work. Elsewhere they do nothing.
    void pause_if_due();
    void pause_to_wait();
    std::chrono::nanoseconds time_paused() const;

private:
    struct Fiber;

    static void enter(void* fibers);
    void pause();

    std::function<void()> on_end_;
    std::deque<std::unique_ptr<Fiber>> queue_;
    std::unique_ptr<Fiber> main_;
    Fiber* current_ = nullptr;
    double turn_ends_at_ = 0;  ///< in milliseconds
};

}  // namespace tilewise
