#include "game/host/web/fibers.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <utility>

#include <emscripten.h>

#include "solver/support/system/turns.h"

namespace tilewise {
namespace {

/// The solver's checkpoints are given nothing through which they could find it.
Fibers* the_fibers = nullptr;

constexpr double milliseconds_a_run = 8;
constexpr double milliseconds_a_turn = 4;

template <std::size_t bytes>
struct alignas(16) Stack {
    std::byte memory[bytes];  // left as it comes, since most of it is never touched
};

}  // namespace

struct Fibers::Fiber {
    std::function<void()> work;
    bool is_waiting = false;
    bool has_ended = false;
    std::chrono::nanoseconds time_paused{};
    emscripten_fiber_t context{};
    Stack<std::size_t{512} * 1024> stack;
    Stack<std::size_t{128} * 1024> paused_calls;
};

Fibers::Fibers(std::function<void()> on_end) : on_end_(std::move(on_end)), main_(new Fiber) {
    assert(the_fibers == nullptr);
    the_fibers = this;
}

Fibers::~Fibers() {
    the_fibers = nullptr;
}

void Fibers::add(std::function<void()> work) {
    auto fiber = std::make_unique_for_overwrite<Fiber>();
    fiber->work = std::move(work);
    emscripten_fiber_init(&fiber->context, enter, this, &fiber->stack, sizeof fiber->stack,
                          &fiber->paused_calls, sizeof fiber->paused_calls);
    queue_.push_back(std::move(fiber));
}

void Fibers::enter(void* fibers) {
    auto& self = *static_cast<Fibers*>(fibers);
    std::exchange(self.current_->work, nullptr)();
    self.current_->has_ended = true;
    self.pause();  // for good, since a fiber has nowhere to return to
}

void Fibers::run() {
    assert(current_ == nullptr);
    emscripten_fiber_init_from_current_context(&main_->context, &main_->paused_calls,
                                               sizeof main_->paused_calls);
    for (const std::unique_ptr<Fiber>& fiber : queue_) fiber->is_waiting = false;
    const double ends_at = emscripten_get_now() + milliseconds_a_run;
    while (can_go_on() && emscripten_get_now() < ends_at) {
        std::unique_ptr<Fiber> fiber = std::move(queue_.front());
        queue_.pop_front();
        if (!fiber->is_waiting) {
            current_ = fiber.get();
            turn_ends_at_ = queue_.empty() ? ends_at : emscripten_get_now() + milliseconds_a_turn;
            emscripten_fiber_swap(&main_->context, &fiber->context);
            current_ = nullptr;
        }
        if (fiber->has_ended) {
            on_end_();
        } else {
            queue_.push_back(std::move(fiber));
        }
    }
}

bool Fibers::can_go_on() const {
    return std::ranges::any_of(queue_, [](const auto& fiber) { return !fiber->is_waiting; });
}

void Fibers::pause() {
    const auto start = std::chrono::steady_clock::now();
    emscripten_fiber_swap(&current_->context, &main_->context);
    current_->time_paused += std::chrono::steady_clock::now() - start;
}

std::chrono::nanoseconds Fibers::time_paused() const {
    return current_ != nullptr ? current_->time_paused : std::chrono::nanoseconds();
}

void Fibers::pause_if_due() {
    if (current_ != nullptr && emscripten_get_now() >= turn_ends_at_) pause();
}

void Fibers::pause_to_wait() {
    if (current_ == nullptr) return;
    current_->is_waiting = true;
    pause();
}

void take_turns() {
    if (the_fibers != nullptr) the_fibers->pause_if_due();
}

std::chrono::nanoseconds time_paused() {
    return the_fibers != nullptr ? the_fibers->time_paused() : std::chrono::nanoseconds();
}

void wait_a_turn() {
    if (the_fibers != nullptr) the_fibers->pause_to_wait();
}

}  // namespace tilewise
