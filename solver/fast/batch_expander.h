#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "solver/fast/proof_node.h"
#include "solver/search/search.h"
#include "solver/tables/pattern_set.h"

namespace tilewise {

/// The inner loop of the optimal solver: makes the children of many boards at once.
///
/// Nearly all of the cost of a board is waiting for its table entry. Board by board, each wait holds up the
/// next; in a batch, each stage asks for all of its entries before it reads any, so the waits overlap. The
/// stages also sift without branching, since whether a child survives cannot be predicted.
class BatchExpander {
public:
    static constexpr std::size_t batch_size = 96;

    explicit BatchExpander(const PatternSet& set);

    ProofNode root(const Board& board) const;

    /// Whether children with the most moves to spare go first. They are the likeliest to lead to the goal, so
    /// a round that has a solution ends about a fifth sooner. One that has none takes a tenth longer.
    void set_sorting(bool sorts) { sorts_ = sorts; }

    /// Appends the children of level[first..last) whose estimate is at most `moves_left`.
    void expand(std::span<const ProofNode> level, std::size_t first, std::size_t last, int moves_left,
                std::vector<ProofNode>& children);

    /// The same for a whole level, of any size.
    void expand_all(std::span<const ProofNode> level, int moves_left, std::vector<ProofNode>& children);

    /// What has been done since the last call.
    Counts take_counts() { return std::exchange(counts_, {}); }

private:
    struct Probe {
        Pattern pattern;
        std::uint8_t group;
        /// Of the group and of the view: the parent's until the entry is read, and then the child's.
        std::uint8_t distance;
        std::uint8_t sum;
    };
    struct Candidate {
        const std::uint64_t* word;  ///< that has been asked of the pattern table
        std::uint32_t parent;
        MoveFilter::State filter;
        std::uint8_t cell;  ///< where the blank goes
        std::uint8_t bit;   ///< in the word
        std::array<Probe, 2> probes;
    };

    /// Vertical moves or sideways ones. Only one kind changes the order of tiles, so they are kept apart.
    struct CandidateList {
        std::array<Candidate, 2 * batch_size + 1> slots;
        std::size_t count = 0;

        std::span<Candidate> all() { return std::span(slots).first(count); }
    };

    void list_moves(std::span<const ProofNode> level, std::size_t first, std::size_t last);
    template <int View, bool Reorders>
    void request_entries(const ProofNode* level, CandidateList& list) const;
    template <int View>
    void sift(const ProofNode* level, int moves_left);
    void make_child(const ProofNode* level, const Candidate& candidate, ProofNode& child) const;
    void make_children(const ProofNode* level, ProofNode* children);
    void make_sorted_children(const ProofNode* level, int moves_left, ProofNode* children);

    /// expand(), all inlined, in a version for each kind of CPU.
    void expand_inlined(std::span<const ProofNode> level, std::size_t first, std::size_t last, int moves_left,
                        std::vector<ProofNode>& children);

    const PatternSet& set_;
    std::shared_ptr<const MoveFilter> filter_;
    int view_count_;
    bool sorts_ = true;
    std::array<const PatternTable*, PatternSet::most_groups> tables_{};
    std::array<PatternSet::CellMap, 2> cell_in_view_{};
    std::array<PatternSet::CellMap, 2> group_in_view_{};  ///< by a tile's home
    std::vector<std::array<int, 4>> neighbours_;
    std::array<CandidateList, 2> lists_;
    std::array<int, 2> reordering_list_{};  ///< by view
    Counts counts_;
};

}  // namespace tilewise
