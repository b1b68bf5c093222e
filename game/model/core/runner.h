#pragma once

#include "game/model/core/job.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/report.h"

namespace tilewise {

/// One search, taken to any number of steps in the background, a short slice at a time.
class Runner {
public:
    static constexpr std::uint64_t to_the_end = UINT64_MAX;

    /// Searches even an unsolvable board, as SearchRun does. `bytes_set_aside` count against its memory
    /// limit.
    Runner(Solvers solvers, Board start, Board goal, const Method& method, std::size_t bytes_set_aside = 0);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    /// Starts a slice towards this many steps, unless one is under way. To go back, it begins again.
    void pursue(std::uint64_t steps);
    /// Cuts short any slice under way, and returns the step where it will rest. Pursuing that loses nothing.
    std::uint64_t halt();
    void update();

    bool is_busy() const { return slice_.is_running(); }
    bool is_finished() const { return is_finished_; }
    std::uint64_t steps() const { return steps_; }

    /// Until it is finished, the result has only the counts so far, and reads as cancelled.
    const Report& report() const { return report_; }
    std::optional<double> tables_built() const { return slice_.progress().tables_built; }

private:
    class Allowance;
    struct Work;
    struct Slice {
        std::uint64_t steps;
        Progress progress;
        std::optional<Result> result;
    };

    void take_in(const Progress& progress);

    Solvers solvers_;
    std::size_t bytes_set_aside_;
    Report report_;
    std::stop_source stop_;
    std::shared_ptr<Work> work_;
    std::shared_ptr<Allowance> allowance_;
    Job<Slice, Progress> slice_;
    std::uint64_t steps_ = 0;
    bool is_finished_ = false;
};

}  // namespace tilewise
