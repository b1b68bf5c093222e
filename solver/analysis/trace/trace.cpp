#include "solver/analysis/trace/trace.h"

#include <algorithm>
#include <cassert>
#include <new>

#include "solver/analysis/trace/tree_layout.h"
#include "solver/search/observer.h"
#include "solver/support/in_turns.h"

namespace tilewise {
namespace {

constexpr int levels_between_kept_boards = 64;

bool ties_go_by_board(const Method& method) {
    return method.strategy->uses.ties && goes_by_board(method.parameters.ties);
}

}  // namespace

class Trace::Recorder final : public Observer {
public:
    using Kind = TraceEvent::Kind;

    explicit Recorder(Trace& trace) : trace_(trace) {}

    void made(NodeId id, const Node& node, NodeValues values) override {
        const auto added = static_cast<NodeId>(trace_.nodes_.size());
        const NodeId parent = node.parent == no_node ? no_node : latest_[node.parent];
        trace_.nodes_.push_back({.h = values.h,
                                 .parent = parent,
                                 .depth = node.depth,
                                 .g = values.g,
                                 .made = step(),
                                 .move = node.move,
                                 .from_goal = node.from_goal});
        if (id >= latest_.size()) latest_.resize(id + 1);
        latest_[id] = added;
        if (node.depth > levels_between_kept_boards && node.depth % levels_between_kept_boards == 0)
            keep_board_above(added);
    }

    void met_again(NodeId id, Move move) override {
        trace_.events_.push_back({Kind::duplicate, move, latest_[id]});
    }

    void rerouted(NodeId earlier, NodeId id, const Node& node, NodeValues values) override {
        const NodeId replaced = latest_[earlier];
        made(id, node, values);
        find_event(replaced)->kind = Kind::rerouted;
        TraceNode& old = trace_.nodes_[replaced];
        old.dropped = std::min(old.dropped, step());
        old.replacement = latest_[id];
    }

    void copied(NodeId /*earlier*/, NodeId id, const Node& node, NodeValues values) override {
        made(id, node, values);
        trace_.events_.back().kind = Kind::copied;
    }

    void generated_goal(NodeId id) override {
        generated_goal_ = latest_[id];
        trace_.events_.push_back({Kind::goal, trace_.nodes_[generated_goal_].move, generated_goal_});
    }

    void queued(NodeId id, int list, Precedence precedence) override {
        queued_[list].emplace_back(precedence, latest_[id]);
        last_queued_ = latest_[id];
    }

    void examined(NodeId id, Cells /*cells*/) override {
        current_ = latest_[id];
        trace_.nodes_[current_].examined = step();
    }

    void cut(NodeId id) override {
        trace_.nodes_[latest_[id]].dropped = step();
        trace_.nodes_[latest_[id]].was_cut = true;
        trace_.events_.push_back({.kind = Kind::cut, .node = latest_[id]});
    }

    void met_depth_limit() override { trace_.events_.push_back({Kind::depth_limit}); }

    void joined(NodeId id) override {
        // Children are made four at a time, but those after the meeting never count as generated.
        partner_ = latest_[id];
        const auto meeting = find_event(partner_);
        meeting->kind = Kind::joined;
        trace_.events_.erase(meeting + 1, trace_.events_.end());
        trace_.nodes_.resize(last_queued_ + 1);
    }

    void began_round(double bound) override {
        bound_ = bound;
        trace_.events_.push_back({Kind::new_round});
    }

    void end_step(Counts counts) {
        trace_.steps_.push_back({current_, static_cast<NodeId>(trace_.nodes_.size()),
                                 static_cast<std::uint32_t>(trace_.events_.size()),
                                 static_cast<std::uint32_t>(counts.generated), bound_});
    }

    void make_room() {
        grow_in_turns(trace_.nodes_);
        grow_in_turns(trace_.events_);
        grow_in_turns(trace_.steps_);
        for (std::vector<Queued>& queued : queued_) grow_in_turns(queued);
    }

    void finish() {
        Turns turns;
        const auto comes_first = [&](const Queued& one, const Queued& other) {
            turns.step();
            return one < other;
        };
        for (std::size_t list = 0; list < queued_.size(); ++list) {
            std::ranges::sort(queued_[list], comes_first);
            if (ties_go_by_board(trace_.method_)) order_ties_by_board(queued_[list]);
            for (const auto& [precedence, id] : queued_[list]) {
                const TraceNode& node = trace_.nodes_[id];
                trace_.waiting_[list].append(id, node.made, std::min(node.examined, node.dropped));
                turns.step();
            }
        }
        for (Step each = 1; each <= trace_.last_step(); ++each) {
            const NodeId id = trace_.current_at(each);
            trace_.closed_.append(id, each, trace_.nodes_[id].dropped);
            turns.step();
        }
        if (trace_.result_ && trace_.result_->solved())
            trace_.solution_paths_ = {path_to(generated_goal_ != no_node ? generated_goal_ : current_),
                                      path_to(partner_)};
        if (partner_ != no_node && trace_.nodes_[current_].from_goal)
            std::swap(trace_.solution_paths_[0], trace_.solution_paths_[1]);
    }

private:
    using Queued = std::pair<Precedence, NodeId>;

    /// Nodes of one rank come oldest first.
    void order_ties_by_board(std::span<Queued> queued) const {
        const Ties ties = trace_.method_.parameters.ties;
        while (!queued.empty()) {
            std::vector<std::pair<std::vector<Tile>, Queued>> tied;
            while (tied.size() < queued.size() &&
                   queued[tied.size()].first.rank == queued.front().first.rank) {
                take_turns();
                const Queued next = queued[tied.size()];
                const Board board = trace_.board_of(next.second);
                std::vector<Tile> weights(board.tiles().begin(), board.tiles().end());
                weights[board.blank()] = static_cast<Tile>(tie_weight(blank_tile, ties));
                tied.emplace_back(std::move(weights), next);
            }
            std::ranges::sort(tied);
            for (std::size_t index = 0; index < tied.size(); ++index) queued[index] = tied[index].second;
            queued = queued.subspan(tied.size());
        }
    }

    Step step() const { return static_cast<Step>(trace_.steps_.size()); }

    /// A board is kept only once a long line of nodes hangs from it, so that a wide level costs no boards.
    void keep_board_above(NodeId id) {
        for (int level = 0; level < levels_between_kept_boards; ++level) id = trace_.nodes_[id].parent;
        if (!trace_.kept_boards_.contains(id)) trace_.kept_boards_.emplace(id, trace_.board_of(id));
    }

    std::vector<TraceEvent>::iterator find_event(NodeId node) {
        return std::ranges::find(trace_.events_.begin() + trace_.steps_.back().events_end,
                                 trace_.events_.end(), node, &TraceEvent::node);
    }

    std::vector<NodeId> path_to(NodeId id) const {
        std::vector<NodeId> path;
        for (; id != no_node; id = trace_.nodes_[id].parent) path.push_back(id);
        std::ranges::reverse(path);
        return path;
    }

    Trace& trace_;
    std::vector<NodeId> latest_;  ///< our node for each of the search's ids
    std::array<std::vector<Queued>, 2> queued_;
    NodeId current_ = no_node;
    NodeId last_queued_ = no_node;
    NodeId partner_ = no_node;
    NodeId generated_goal_ = no_node;
    double bound_ = 0;
};

Trace::Trace(Board start, Board goal, const Method& method, Limits limits, const SearchContext& context)
    : start_(std::move(start)), goal_(std::move(goal)), method_(method) {
    Recorder recorder(*this);
    record(recorder, limits, context);
    if (nodes_.empty() && result_ && result_->limit == Limit::machine_memory) throw std::bad_alloc();
    recorder.finish();
}

void Trace::record(Recorder& recorder, Limits limits, const SearchContext& context) {
    assert(method_.strategy->procedure != nullptr);
    const std::size_t most_bytes = bytes_in_megabytes(method_.memory_limit_mb) / 2;
    SearchRun run(start_, goal_, method_, context, &recorder);
    recorder.end_step(run.progress().counts);
    if (!run.has_more()) result_ = run.result();
    while (!result_ && nodes_.size() < limits.nodes && last_step() < limits.steps && bytes() < most_bytes) {
        run.set_aside(bytes());
        recorder.make_room();
        if (!run.advance(1)) result_ = run.result();
        if (const Counts counts = run.progress().counts; counts.examined > last_step())
            recorder.end_step(counts);
    }
}

std::size_t Trace::bytes() const {
    constexpr std::size_t while_recording = sizeof(NodeId) + sizeof(std::pair<Precedence, NodeId>);
    constexpr std::size_t per_node = sizeof(TraceNode) + while_recording + Roster::bytes_per_member;
    constexpr std::size_t per_step = sizeof(StepRecord) + Roster::bytes_per_member;
    const std::size_t per_board = sizeof(Board) + 4 * sizeof(void*) + goal_.tiles().size_bytes();
    const std::size_t in_vectors =
        nodes_.size() * per_node + steps_.size() * per_step + events_.size() * sizeof(TraceEvent);
    const std::size_t boards = kept_boards_.size() + (ties_go_by_board(method_) ? nodes_.size() : 0);
    // A vector that grows holds its items twice.
    return 2 * in_vectors + boards * per_board + nodes_.size() * TreeLayout::bytes_per_node();
}

std::span<const TraceEvent> Trace::events_at(Step step) const {
    return std::span(events_)
        .first(steps_[step].events_end)
        .subspan(step == 0 ? 0 : steps_[step - 1].events_end);
}

double Trace::score_of(NodeId id) const {
    const TraceNode& node = nodes_[id];
    switch (procedure().score) {
        case Procedure::Score::depth: return node.g;
        case Procedure::Score::estimate: return node.h;
        case Procedure::Score::sum: return node.g + node.h;
        case Procedure::Score::weighted_sum: break;
    }
    return node.g + method_.parameters.weight * node.h;
}

Board Trace::board_of(NodeId id) const {
    assert(id < nodes_.size());
    Moves moves;
    const auto is_kept = [&](NodeId node) {
        return nodes_[node].depth % levels_between_kept_boards == 0 && kept_boards_.contains(node);
    };
    while (nodes_[id].depth > 0 && !is_kept(id)) {
        moves.push_back(nodes_[id].move);
        id = nodes_[id].parent;
    }
    std::ranges::reverse(moves);
    if (nodes_[id].depth > 0) return kept_boards_.at(id).after(moves);
    const Board& root = nodes_[id].from_goal ? goal_ : start_;
    return root.after(moves);
}

}  // namespace tilewise
