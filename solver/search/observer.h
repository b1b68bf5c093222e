#pragma once

#include <cstdint>

#include "solver/search/node_store.h"

namespace tilewise {

/// A waiting node's place in its list: the least is examined first.
struct Precedence {
    double rank = 0;
    std::int64_t tie = 0;

    auto operator<=>(const Precedence&) const = default;
};

/// Is told what a search does, as it does it. An id is the search's own, and may be made again later.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void made(NodeId id, const Node& node) = 0;
    /// A move of the node being examined leads to a board that was made before.
    virtual void met_again(NodeId id, Move move) = 0;
    /// The board that was just met again takes this path instead of its old one.
    virtual void rerouted(NodeId id, const Node& node) = 0;
    /// `list` is 0, except in a search that keeps two.
    virtual void queued(NodeId id, int list, Precedence precedence) = 0;
    virtual void examined(NodeId id) = 0;
    /// Given up unexamined: past a bound, or outside a beam.
    virtual void cut(NodeId id) = 0;
    /// The node being examined gets no children.
    virtual void met_depth_limit() = 0;
    /// The board that was met again belongs to the search from the other end.
    virtual void joined(NodeId id) = 0;
    virtual void began_round(int bound) = 0;
};

}  // namespace tilewise
