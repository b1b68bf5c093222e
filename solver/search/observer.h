#pragma once

#include <cstdint>

#include "solver/puzzle/board.h"
#include "solver/search/node_store.h"

namespace tilewise {

/// A waiting node's place in its list: the least is examined first. Where ties go to the lesser board, that
/// comes before the age.
struct Precedence {
    double rank = 0;
    double tie = 0;
    std::int64_t age = 0;

    auto operator<=>(const Precedence&) const = default;
};

/// The cost of the way to a node, and the estimate of the rest.
struct NodeValues {
    double h = 0;
    std::int32_t g = 0;
};

/// Is told what a search does, as it does it. An id is the search's own, and may be made again later.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void made(NodeId id, const Node& node, NodeValues values) = 0;
    virtual void examined(NodeId id, Cells cells) = 0;
    /// A move of the node being examined leads to a board that was made before.
    virtual void met_again(NodeId /*id*/, Move /*move*/) {}
    /// The board that was just met again takes a better path. Its node is now `id`, which may be the same.
    virtual void rerouted(NodeId /*earlier*/, NodeId id, const Node& node, NodeValues values) {
        made(id, node, values);
    }
    /// The board that was just met again gets another node all the same.
    virtual void copied(NodeId /*earlier*/, NodeId id, const Node& node, NodeValues values) {
        made(id, node, values);
    }
    /// `list` is 0, except in a search that keeps two.
    virtual void queued(NodeId /*id*/, int /*list*/, Precedence /*precedence*/) {}
    /// Given up unexamined: past a bound, outside a beam, or a copy of a closed board.
    virtual void cut(NodeId /*id*/) {}
    /// The node being examined gets no children.
    virtual void met_depth_limit() {}
    /// The board that was met again belongs to the search from the other end.
    virtual void joined(NodeId /*id*/) {}
    /// The node that was just made is the goal, and is not waited for.
    virtual void generated_goal(NodeId /*id*/) {}
    virtual void began_round(double /*bound*/) {}
};

}  // namespace tilewise
