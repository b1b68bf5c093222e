#pragma once

#include "game/model/core/job.h"
#include "solver/analysis/trace/tree_layout.h"

namespace tilewise {

/// Keeps a layout for a tree that grows and shrinks. A small one is laid out at once. A large one is laid out
/// in the background, a little ahead, and the last layout serves meanwhile.
class GrowingLayout {
public:
    GrowingLayout(Executor& executor, std::shared_ptr<const Trace> trace);
    GrowingLayout(const GrowingLayout&) = delete;
    GrowingLayout& operator=(const GrowingLayout&) = delete;
    ~GrowingLayout();

    void update(NodeId count);

    /// It may lack the newest nodes, or have places for some that are still to come.
    const TreeLayout& layout() const { return *layout_; }
    bool is_short_of_memory_for(NodeId count) const { return too_large_ && count >= *too_large_; }

private:
    using Shared = std::shared_ptr<const TreeLayout>;

    void use(Shared layout);

    Executor& executor_;
    std::shared_ptr<const Trace> trace_;
    Shared layout_;
    Job<Shared> laying_out_;
    std::optional<NodeId> too_large_;  ///< there was no memory for a layout of so many nodes
};

}  // namespace tilewise
