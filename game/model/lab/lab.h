#pragma once

#include "game/model/core/puzzle.h"
#include "game/model/core/runner.h"
#include "game/model/lab/commands.h"
#include "game/model/lab/growing_layout.h"
#include "solver/analysis/trace/moment.h"

namespace tilewise {

/// A search to step through. It is recorded first, so that going to any step is only reading the record. Past
/// the record's limit a plain run of the same search supplies the counts.
class Lab {
public:
    static constexpr double slowest = 0.5;
    static constexpr double fastest = 5e6;

    Lab(Executor& executor, Puzzle puzzle, Trace::Limits limits = {});

    const Puzzle& puzzle() const { return puzzle_; }
    const Method& method() const { return method_; }
    /// Begins at step 0. A strategy with no tree leaves the last one in use.
    void open(Puzzle puzzle, const Method& method);

    /// Rises with each open().
    int search_number() const { return search_number_; }

    /// An unsolvable board is searched only when that is asked for.
    bool waits_for_consent() const { return !has_consent_; }
    void search_anyway() { has_consent_ = true; }

    void go_to(std::uint64_t step);
    void step_by(int steps);
    bool is_running() const { return is_running_; }
    void set_running(bool running);
    /// In steps a second.
    double speed() const { return speed_; }
    void set_speed(double speed) { speed_ = std::clamp(speed, slowest, fastest); }

    NodeId picked() const { return picked_path_.empty() ? no_node : picked_path_.back(); }
    /// From its root down.
    std::span<const NodeId> picked_path() const { return picked_path_; }
    void pick(NodeId node);

    void apply(const LabCommand& command);
    void update(double seconds);
    std::optional<double> seconds_to_next_change() const;

    /// Not empty if the search could not be recorded.
    const std::string& fault() const { return fault_; }
    /// Null until the search is recorded. Past the record it stays at the last recorded step.
    const Moment* moment() const { return moment_ ? &*moment_ : nullptr; }
    std::shared_ptr<const Trace> trace() const { return trace_; }
    const TreeLayout& layout() const { return tree_->layout(); }
    /// Whether some nodes have no place, for want of memory.
    bool is_tree_cut() const { return tree_->is_short_of_memory_for(moment_->node_count()); }
    std::optional<double> tables_built() const { return recording_.progress().tables_built; }

    Counts counts() const;
    bool is_past_record() const { return trace_ && counts().examined > trace_->last_step(); }
    /// Whether the counts are still on their way to the step that was asked for.
    bool is_catching_up() const { return trace_ && counts().examined != wanted_; }
    /// Unknown until a search that outlasts the record has been run to its end.
    std::optional<std::uint64_t> last_step() const { return last_step_; }
    /// Only at the last step.
    std::optional<Report> report() const;
    bool is_at_end() const { return last_step_ == counts().examined; }

    const Narration& narration() const { return narration_; }

private:
    void on(const command::lab::GoTo& request);

    void record();
    void catch_up();

    Executor& executor_;
    Trace::Limits limits_;
    Puzzle puzzle_;
    Method method_{.strategy = find_strategy("astar")};
    bool has_consent_ = false;

    Job<std::shared_ptr<const Trace>, Progress> recording_;
    std::shared_ptr<const Trace> trace_;
    std::string fault_;
    std::optional<GrowingLayout> tree_;
    std::optional<Moment> moment_;
    std::optional<Runner> beyond_;
    Narration narration_;

    std::uint64_t wanted_ = 0;
    std::optional<std::uint64_t> last_step_;
    std::vector<NodeId> picked_path_;
    int search_number_ = 0;
    bool is_running_ = false;
    double speed_ = 2;
    double owed_ = 0;  ///< the part of a step that time has paid for
};

}  // namespace tilewise
