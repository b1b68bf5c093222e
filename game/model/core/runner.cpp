#include "game/model/core/runner.h"

#include "game/model/core/failed_search.h"

namespace tilewise {

/// Touched only by the slice under way.
struct Runner::Work {
    std::optional<SearchRun> run;
    std::uint64_t steps = 0;
    std::function<void(const Progress&)> report;
};

Runner::Runner(Executor& executor, Board start, Board goal, const Method& method)
    : executor_(executor),
      report_{std::move(start), std::move(goal), method, {.status = Status::cancelled}},
      work_(std::make_shared<Work>()),
      slice_(executor) {}

Runner::~Runner() {
    stop_.request_stop();
    discard(executor_, std::move(work_));
}

void Runner::pursue(std::uint64_t steps) {
    if (is_busy() || steps == steps_ || (is_finished_ && steps > steps_)) return;
    slice_.start([work = work_, report = report_, steps, stop = stop_.get_token()](auto& link) {
        constexpr double seconds_a_slice = 0.06;
        constexpr std::uint64_t steps_at_a_time = 4096;
        work->report = [&link](const Progress& progress) { link.report(progress); };
        if (!work->run || steps < work->steps) {
            const Watch watch{stop, [own = work.get()](const Progress& progress) { own->report(progress); }};
            work->run.emplace(report.start, report.goal, report.method, watch);
            work->steps = 0;
        }
        const Deadline end = Deadline::after(seconds_a_slice);
        do {
            const std::uint64_t count = std::min(steps_at_a_time, steps - work->steps);
            work->steps += count;
            if (work->run->advance(count)) continue;
            Slice last{work->run->progress().counts.examined, work->run->progress(), work->run->result()};
            work->run.reset();
            return last;
        } while (work->steps < steps && !end.has_passed());
        return Slice{work->steps, work->run->progress()};
    });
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
        discard(executor_, std::exchange(work_, std::make_shared<Work>()));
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
