#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <variant>

#include "game/model/core/executor.h"
#include "solver/support/expected.h"
#include "solver/support/failures.h"

namespace tilewise {

/// How often, in seconds, a view of some work's progress is drawn again.
inline constexpr double progress_interval = 0.1;

/// At most one piece of background work, with a snapshot of its progress. Cancelling, replacing or
/// destroying it never waits, and a cancelled result is never delivered. Work that throws, or cannot be
/// started, ends in a failure that names the cause.
template <typename Value, typename Snapshot = std::monostate>
class Job {
public:
    using Outcome = Expected<Value>;

    /// The work's side of the job.
    class Link {
    public:
        std::stop_token stop() const { return stop_.get_token(); }
        void report(Snapshot snapshot) {
            const std::scoped_lock lock(mutex_);
            snapshot_ = std::move(snapshot);
        }

    private:
        friend Job;

        void end(Outcome outcome) {
            const std::scoped_lock lock(mutex_);
            outcome_ = std::move(outcome);
        }

        std::stop_source stop_;
        std::mutex mutex_;
        Snapshot snapshot_{};
        std::optional<Outcome> outcome_;
    };

    explicit Job(Executor& executor) : executor_(executor) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// `work` takes a Link& and returns a Value or an Outcome. It must own copies of all that it reads.
    template <typename Work>
    void start(Work work) {
        cancel();
        link_ = std::make_shared<Link>();
        start_guarded(
            executor_, [link = link_, work = std::move(work)]() mutable { link->end(work(*link)); },
            link_->stop_, [link = link_](std::string cause) { link->end(tl::unexpected(std::move(cause))); });
    }

    void cancel() {
        if (link_) std::exchange(link_, nullptr)->stop_.request_stop();
    }

    /// True from start() until the outcome is taken or the job is cancelled.
    bool is_running() const { return link_ != nullptr; }

    Snapshot progress() const {
        if (!link_) return {};
        const std::scoped_lock lock(link_->mutex_);
        return link_->snapshot_;
    }

    /// The outcome, once, when it is ready.
    std::optional<Outcome> take() {
        const std::shared_ptr<Link> link = link_;
        if (!link) return std::nullopt;
        const std::scoped_lock lock(link->mutex_);
        if (link->outcome_) link_.reset();
        return std::exchange(link->outcome_, std::nullopt);
    }

private:
    Executor& executor_;
    std::shared_ptr<Link> link_;
};

}  // namespace tilewise
