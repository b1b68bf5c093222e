#pragma once

#include "solver/analysis/trace/trace.h"

namespace tilewise {

/// Places the first nodes of a trace as a tidy tree (Reingold and Tilford, 1981): a row for each depth, a
/// parent over the middle of its children, and subtrees as close as they fit. Neighbours are at least 1
/// apart.
class TreeLayout {
public:
    TreeLayout(const Trace& trace, NodeId count);

    /// While a layout is being made, with the one that it will replace.
    static std::size_t bytes_per_node();

    NodeId size() const { return static_cast<NodeId>(x_.size()); }
    /// From 0 to width().
    float x(NodeId id) const { return x_[id]; }
    float width() const { return width_; }
    int rows() const { return static_cast<int>(row_starts_.size()) - 1; }

    struct Place {
        float x;
        NodeId id;
    };
    /// Left to right.
    std::span<const Place> row(int depth) const {
        return std::span(places_).first(row_starts_[depth + 1]).subspan(row_starts_[depth]);
    }

private:
    std::vector<float> x_;
    std::vector<Place> places_;
    std::vector<std::uint32_t> row_starts_{0};
    float width_ = 0;
};

}  // namespace tilewise
