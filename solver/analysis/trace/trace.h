#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "solver/analysis/trace/roster.h"
#include "solver/solve.h"

namespace tilewise {

enum class NodeState : std::uint8_t { current, open, closed, cut, replaced };

/// A node of the search tree. A board that gets a better path gets a second node, so a parent never changes.
struct TraceNode {
    double h = 0;
    NodeId parent = no_node;
    std::int32_t depth = 0;
    std::int32_t g = 0;  ///< the depth, unless moves cost their tiles
    Step made = 0;
    Step examined = never;
    Step dropped = never;  ///< when it was cut, or replaced
    NodeId replacement = no_node;
    Move move = Move::up;
    bool from_goal : 1 = false;
    bool was_cut : 1 = false;

    NodeState state_at(Step step) const {
        if (dropped <= step) return was_cut ? NodeState::cut : NodeState::replaced;
        if (examined == step) return NodeState::current;
        return examined < step ? NodeState::closed : NodeState::open;
    }
};

/// Something that happened in a step, other than the making of a node.
struct TraceEvent {
    enum class Kind : std::uint8_t { duplicate, rerouted, copied, cut, depth_limit, joined, goal, new_round };

    Kind kind;
    Move move = Move::up;
    NodeId node = no_node;  ///< the one that was there before
};

/// The record of a search, from which its state at any step can be read. Nodes are numbered as they were
/// made.
class Trace {
public:
    struct Limits {
        NodeId nodes = 1'000'000;
        Step steps = never;
    };

    /// Runs a strategy that has a procedure, even on an unsolvable board, until it ends or passes a limit.
    /// The record counts against the method's memory limit, and ends once it takes half of that. Throws
    /// std::bad_alloc if the machine has no room to begin the search, or to finish the record.
    Trace(Board start, Board goal, const Method& method, Limits limits, const SearchContext& context = {});

    const Board& start() const { return start_; }
    const Board& goal() const { return goal_; }
    const Method& method() const { return method_; }
    const Procedure& procedure() const { return *method_.strategy->procedure; }

    /// The most memory that the record takes, with the layouts of its tree. A search that goes on past the
    /// record must set this aside.
    std::size_t bytes() const;

    Step last_step() const { return static_cast<Step>(steps_.size() - 1); }
    /// Absent if the search goes on past the record.
    const std::optional<Result>& result() const { return result_; }

    NodeId current_at(Step step) const { return steps_[step].current; }
    NodeId nodes_at(Step step) const { return steps_[step].nodes_end; }
    Counts counts_at(Step step) const { return {step, steps_[step].generated}; }
    double bound_at(Step step) const { return steps_[step].bound; }
    std::span<const TraceEvent> events_at(Step step) const;

    const TraceNode& operator[](NodeId id) const { return nodes_[id]; }
    /// The number by which the strategy tells nodes apart.
    double score_of(NodeId id) const;
    Board board_of(NodeId id) const;

    const Roster& waiting(int list) const { return waiting_[list]; }
    const Roster& closed() const { return closed_; }

    /// The nodes of the solution from the start down, and in a search from both ends from the goal down.
    const std::array<std::vector<NodeId>, 2>& solution_paths() const { return solution_paths_; }

private:
    class Recorder;

    void record(Recorder& recorder, Limits limits, const SearchContext& context);

    struct StepRecord {
        NodeId current;
        NodeId nodes_end;
        std::uint32_t events_end;
        std::uint32_t generated;
        double bound;
    };

    Board start_;
    Board goal_;
    Method method_;
    std::vector<TraceNode> nodes_;
    std::vector<TraceEvent> events_;
    std::vector<StepRecord> steps_;
    std::unordered_map<NodeId, Board> kept_boards_;  ///< a few, so that none is far to replay
    std::array<Roster, 2> waiting_;
    Roster closed_;
    std::array<std::vector<NodeId>, 2> solution_paths_;
    std::optional<Result> result_;
};

}  // namespace tilewise
