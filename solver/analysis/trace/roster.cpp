#include "solver/analysis/trace/roster.h"

#include <algorithm>

namespace tilewise {

void Roster::append(NodeId node, Step from, Step until) {
    if (nodes_.size() % block_size == 0) blocks_.emplace_back();
    nodes_.push_back(node);
    from_.push_back(from);
    until_.push_back(until);
    Block& block = blocks_.back();
    block = {std::min(block.first_from, from), std::max(block.last_from, from),
             std::min(block.first_until, until), std::max(block.last_until, until)};
}

std::size_t Roster::count_in(std::size_t block, Step step) const {
    const Block& span = blocks_[block];
    const std::size_t first = block * block_size;
    const std::size_t last = std::min(first + block_size, nodes_.size());
    if (step < span.first_from || step >= span.last_until) return 0;
    if (step >= span.last_from && step < span.first_until) return last - first;
    unsigned count = 0;
    for (std::size_t member = first; member < last; ++member) count += holds(member, step) ? 1 : 0;
    return count;
}

Roster::View::View(const Roster& roster, Step step) : roster_(&roster), step_(step) {
    for (std::size_t block = 0; block < roster.blocks_.size(); ++block)
        before_block_.push_back(before_block_.back() + roster.count_in(block, step));
}

std::vector<NodeId> Roster::View::slice(std::size_t first, std::size_t count) const {
    std::vector<NodeId> nodes;
    while (nodes.size() < count && first + nodes.size() < size()) {
        const std::size_t block =
            std::ranges::upper_bound(before_block_, first + nodes.size()) - before_block_.begin() - 1;
        std::size_t place = before_block_[block];
        for (std::size_t member = block * block_size;
             place < before_block_[block + 1] && nodes.size() < count; ++member) {
            if (!roster_->holds(member, step_)) continue;
            if (place >= first) nodes.push_back(roster_->nodes_[member]);
            ++place;
        }
    }
    return nodes;
}

}  // namespace tilewise
