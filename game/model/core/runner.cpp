#include "game/model/core/runner.h"

#include <algorithm>
#include <mutex>

#include "game/model/core/solvers.h"

namespace tilewise {

/// The steps that a slice may take. It claims them a few at a time, so that the rest can be withdrawn.
class Runner::Allowance {
public:
    Allowance(std::uint64_t from, std::uint64_t to) : claimed_(from), end_(to) {}

    std::uint64_t claim() {
        constexpr std::uint64_t steps_at_a_time = 4096;
        const std::scoped_lock lock(mutex_);
        const std::uint64_t count = std::min(steps_at_a_time, end_ - claimed_);
        claimed_ += count;
        return count;
    }

    /// Returns the last step that was claimed.
    std::uint64_t withdraw() {
        const std::scoped_lock lock(mutex_);
        end_ = claimed_;
        return end_;
    }

private:
    std::mutex mutex_;
    std::uint64_t claimed_;
    std::uint64_t end_;
};

/// Touched only by the slice under way.
struct Runner::Work {
    std::optional<SearchRun> run;
    std::uint64_t steps = 0;
    std::function<void(const Progress&)> report;

    Slice advance(Allowance& allowance) {
        constexpr double seconds_a_slice = 0.06;
        const Deadline end = Deadline::after(seconds_a_slice);
        for (std::uint64_t count = allowance.claim(); count > 0; count = allowance.claim()) {
            steps += count;
            if (!run->advance(count)) {
                Slice last{run->progress().counts.examined, run->progress(), run->result()};
                run.reset();
                return last;
            }
            if (end.has_passed()) break;
        }
        return {steps, run->progress()};
    }
};

Runner::Runner(Solvers solvers, Board start, Board goal, const Method& method, std::size_t bytes_set_aside)
    : solvers_(std::move(solvers)),
      bytes_set_aside_(bytes_set_aside),
      report_{std::move(start), std::move(goal), method, {.status = Status::cancelled}},
      work_(std::make_shared<Work>()),
      slice_(solvers_.executor) {}

Runner::~Runner() {
    stop_.request_stop();
    discard(solvers_.executor, std::move(work_));
}

void Runner::pursue(std::uint64_t steps) {
    if (is_busy() || steps == steps_ || (is_finished_ && steps > steps_)) return;
    const bool goes_back = steps < steps_;
    allowance_ = std::make_shared<Allowance>(goes_back ? 0 : steps_, steps);
    slice_.start([work = work_, allowance = allowance_, goes_back, report = report_, stop = stop_.get_token(),
                  tables = solvers_.tables, set_aside = bytes_set_aside_](auto& link) {
        work->report = [&link](const Progress& progress) { link.report(progress); };
        if (!work->run || goes_back) {
            const auto pass_on = [own = work.get()](const Progress& progress) { own->report(progress); };
            work->run.emplace(report.start, report.goal, report.method, SearchContext{stop, pass_on, tables});
            work->run->set_aside(set_aside);
            work->steps = 0;
        }
        return work->advance(*allowance);
    });
}

std::uint64_t Runner::halt() {
    return is_busy() ? allowance_->withdraw() : steps_;
}

void Runner::take_in(const Progress& progress) {
    if (progress.counts.generated == 0) return;
    report_.result = {.status = Status::cancelled,
                      .counts = progress.counts,
                      .seconds = progress.seconds,
                      .peak_bytes = progress.peak_bytes};
}

void Runner::update() {
    take_in(slice_.progress());
    std::optional<Expected<Slice>> outcome = slice_.take();
    if (!outcome) return;
    Expected<Slice>& slice = *outcome;
    if (!slice) {
        // The search may have been left in the middle of a step, so going back must begin it again.
        discard(solvers_.executor, std::exchange(work_, std::make_shared<Work>()));
        const std::optional<Counts> counts = report_.result.counts;
        report_.result = failed_search(slice.error());
        report_.result.counts = counts.value_or(Counts());
        steps_ = report_.result.counts->examined;
        is_finished_ = true;
        return;
    }
    steps_ = slice->steps;
    is_finished_ = slice->result.has_value();
    take_in(slice->progress);
    if (is_finished_) report_.result = std::move(*slice->result);
}

}  // namespace tilewise
