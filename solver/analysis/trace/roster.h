#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "solver/search/node_store.h"

namespace tilewise {

/// A step of a recorded search is the examination of one board. Step 0 is before the first.
using Step = std::uint32_t;
inline constexpr Step never = INT32_MAX;

/// A list whose members come and go but never change order, kept so that it can be read as of any step.
class Roster {
public:
    static constexpr std::size_t bytes_per_member = sizeof(NodeId) + 2 * sizeof(Step);

    /// Adds a member after those before it. It is on the list from one step until just before another.
    void append(NodeId node, Step from, Step until) {
        if (nodes_.size() % block_size == 0) blocks_.emplace_back();
        nodes_.push_back(node);
        from_.push_back(from);
        until_.push_back(until);
        Block& block = blocks_.back();
        block = {std::min(block.first_from, from), std::max(block.last_from, from),
                 std::min(block.first_until, until), std::max(block.last_until, until)};
    }

    /// The list as of one step.
    class View {
    public:
        View() = default;
        View(const Roster& roster, Step step) : roster_(&roster), step_(step) {
            for (std::size_t block = 0; block < roster.blocks_.size(); ++block)
                before_block_.push_back(before_block_.back() + roster.count_in(block, step));
        }

        std::size_t size() const { return before_block_.back(); }
        std::vector<NodeId> slice(std::size_t first, std::size_t count) const {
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

    private:
        const Roster* roster_ = nullptr;
        Step step_ = 0;
        std::vector<std::size_t> before_block_{0};
    };

private:
    static constexpr std::size_t block_size = 512;

    /// Most blocks are wholly on the list or wholly off it, and need not be read.
    struct Block {
        Step first_from = never;
        Step last_from = 0;
        Step first_until = never;
        Step last_until = 0;
    };

    bool holds(std::size_t member, Step step) const {
        return static_cast<bool>(static_cast<int>(from_[member] <= step) &
                                 static_cast<int>(step < until_[member]));
    }
    std::size_t count_in(std::size_t block, Step step) const {
        const Block& span = blocks_[block];
        const std::size_t first = block * block_size;
        const std::size_t last = std::min(first + block_size, nodes_.size());
        if (step < span.first_from || step >= span.last_until) return 0;
        if (step >= span.last_from && step < span.first_until) return last - first;
        unsigned count = 0;
        for (std::size_t member = first; member < last; ++member) count += holds(member, step) ? 1 : 0;
        return count;
    }

    std::vector<NodeId> nodes_;
    std::vector<Step> from_;
    std::vector<Step> until_;
    std::vector<Block> blocks_;
};

}  // namespace tilewise
