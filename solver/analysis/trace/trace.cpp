#include "solver/analysis/trace/trace.h"

#include <algorithm>

#include "solver/search/observer.h"

namespace tilewise {
namespace {

constexpr int levels_between_kept_boards = 64;

}  // namespace

class Trace::Recorder final : public Observer {
public:
    using Kind = TraceEvent::Kind;

    explicit Recorder(Trace& trace) : trace_(trace) {}

    void made(NodeId id, const Node& node) override {
        const auto added = static_cast<NodeId>(trace_.nodes_.size());
        const NodeId parent = node.parent == no_node ? no_node : latest_[node.parent];
        trace_.nodes_.push_back({.parent = parent,
                                 .g = node.g,
                                 .made = step(),
                                 .h = node.h,
                                 .move = node.move,
                                 .from_goal = node.from_goal});
        if (id >= latest_.size()) latest_.resize(id + 1);
        latest_[id] = added;
        if (node.g > 0 && node.g % levels_between_kept_boards == 0)
            trace_.kept_boards_.emplace(added, trace_.board_of(parent).after(node.move));
    }

    void met_again(NodeId id, Move move) override {
        trace_.events_.push_back({Kind::duplicate, move, latest_[id]});
    }

    void rerouted(NodeId id, const Node& node) override {
        find_event(latest_[id])->kind = Kind::rerouted;
        TraceNode& earlier = trace_.nodes_[latest_[id]];
        earlier.dropped = std::min(earlier.dropped, step());
        earlier.replacement = static_cast<NodeId>(trace_.nodes_.size());
        made(id, node);
    }

    void queued(NodeId id, int list, Precedence precedence) override {
        queued_[list].emplace_back(precedence, latest_[id]);
        last_queued_ = latest_[id];
    }

    void examined(NodeId id) override { trace_.nodes_[current_ = latest_[id]].examined = step(); }

    void cut(NodeId id) override {
        trace_.nodes_[latest_[id]].dropped = step();
        trace_.nodes_[latest_[id]].was_cut = true;
        trace_.events_.push_back({.kind = Kind::cut, .node = latest_[id]});
    }

    void met_depth_limit() override { trace_.events_.push_back({Kind::depth_limit}); }

    void joined(NodeId id) override {
        // Children are made four at a time, but those after the meeting never count as generated.
        const auto meeting = find_event(partner_ = latest_[id]);
        meeting->kind = Kind::joined;
        trace_.events_.erase(meeting + 1, trace_.events_.end());
        trace_.nodes_.resize(last_queued_ + 1);
    }

    void began_round(int bound) override {
        bound_ = bound;
        trace_.events_.push_back({Kind::new_round});
    }

    void end_step(Counts counts) {
        trace_.steps_.push_back({current_, static_cast<NodeId>(trace_.nodes_.size()),
                                 static_cast<std::uint32_t>(trace_.events_.size()),
                                 static_cast<std::uint32_t>(counts.generated), bound_});
    }

    void finish() {
        for (std::size_t list = 0; list < queued_.size(); ++list) {
            std::ranges::sort(queued_[list]);
            for (const auto& [precedence, id] : queued_[list]) {
                const TraceNode& node = trace_.nodes_[id];
                trace_.waiting_[list].append(id, node.made, std::min(node.examined, node.dropped));
            }
        }
        for (Step each = 1; each <= trace_.last_step(); ++each) {
            const NodeId id = trace_.current_at(each);
            trace_.closed_.append(id, each, trace_.nodes_[id].dropped);
        }
        if (trace_.result_ && trace_.result_->solved())
            trace_.solution_paths_ = {path_to(current_), path_to(partner_)};
        if (partner_ != no_node && trace_.nodes_[current_].from_goal)
            std::swap(trace_.solution_paths_[0], trace_.solution_paths_[1]);
    }

private:
    Step step() const { return static_cast<Step>(trace_.steps_.size()); }

    std::vector<TraceEvent>::iterator find_event(NodeId node) {
        return std::ranges::find(trace_.events_.begin() + trace_.steps_.back().events_end,
                                 trace_.events_.end(), node, &TraceEvent::node);
    }

    /// As the search itself reads a path back: through the best way to each board that it now knows.
    std::vector<NodeId> path_to(NodeId id) const {
        std::vector<NodeId> path;
        for (; id != no_node; id = trace_.nodes_[id].parent) {
            while (trace_.nodes_[id].replacement != no_node) id = trace_.nodes_[id].replacement;
            path.push_back(id);
        }
        std::ranges::reverse(path);
        return path;
    }

    Trace& trace_;
    std::vector<NodeId> latest_;  ///< our node for each of the search's ids
    std::array<std::vector<std::pair<Precedence, NodeId>>, 2> queued_;
    NodeId current_ = no_node;
    NodeId last_queued_ = no_node;
    NodeId partner_ = no_node;
    int bound_ = 0;
};

Trace::Trace(Board start, Board goal, const Method& method, Limits limits, const Watch& watch)
    : start_(std::move(start)), goal_(std::move(goal)), method_(method) {
    Recorder recorder(*this);
    SearchRun run(start_, goal_, method, watch, &recorder);
    recorder.end_step(run.progress().counts);
    while (!result_ && nodes_.size() < limits.nodes && last_step() < limits.steps) {
        if (!run.advance(1)) result_ = run.result();
        if (const Counts counts = run.progress().counts; counts.examined > last_step())
            recorder.end_step(counts);
    }
    recorder.finish();
}

std::span<const TraceEvent> Trace::events_at(Step step) const {
    return std::span(events_)
        .first(steps_[step].events_end)
        .subspan(step == 0 ? 0 : steps_[step - 1].events_end);
}

Board Trace::board_of(NodeId id) const {
    Moves moves;
    for (; nodes_[id].g % levels_between_kept_boards != 0; id = nodes_[id].parent)
        moves.push_back(nodes_[id].move);
    std::ranges::reverse(moves);
    return (nodes_[id].g > 0 ? kept_boards_.at(id) : nodes_[id].from_goal ? goal_ : start_).after(moves);
}

Moves Trace::moves_to(NodeId id) const {
    Moves moves(nodes_[id].g);
    for (; nodes_[id].g > 0; id = nodes_[id].parent) moves[nodes_[id].g - 1] = nodes_[id].move;
    return moves;
}

}  // namespace tilewise
