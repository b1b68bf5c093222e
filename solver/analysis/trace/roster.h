#pragma once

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
    void append(NodeId node, Step from, Step until);

    /// The list as of one step.
    class View {
    public:
        View() = default;
        View(const Roster& roster, Step step);

        std::size_t size() const { return before_block_.back(); }
        std::vector<NodeId> slice(std::size_t first, std::size_t count) const;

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
    std::size_t count_in(std::size_t block, Step step) const;

    std::vector<NodeId> nodes_;
    std::vector<Step> from_;
    std::vector<Step> until_;
    std::vector<Block> blocks_;
};

}  // namespace tilewise
