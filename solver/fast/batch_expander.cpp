#include "solver/fast/batch_expander.h"

#include <functional>
#include <numeric>

#include "solver/support/system/for_each_cpu.h"

namespace tilewise {

BatchExpander::BatchExpander(const PatternSet& set)
    : set_(set),
      filter_(MoveFilter::of(set.size())),
      view_count_(set.mirror() ? 2 : 1),
      neighbours_(neighbour_table(set.size())) {
    for (std::size_t group = 0; group < set.tables().size(); ++group)
        tables_[group] = set.tables()[group].get();
    for (int view = 0; view < view_count_; ++view) {
        for (int cell = 0; cell < set.size().cells(); ++cell) {
            cell_in_view_[view][cell] = view == 0 ? static_cast<std::uint8_t>(cell) : (*set.mirror())[cell];
            group_in_view_[view][cell] =
                static_cast<std::uint8_t>(set.group_of_home(cell_in_view_[view][cell]));
        }
        const bool is_transposed = std::abs(cell_in_view_[view][1] - cell_in_view_[view][0]) != 1;
        reordering_list_[view] = is_transposed ? 1 : 0;
    }
}

ProofNode BatchExpander::root(const Board& board) const {
    ProofNode node;
    node.homes = set_.homes_in(board.tiles());
    node.views = {};
    node.parent = 0;
    node.filter = MoveFilter::start;
    node.blank = static_cast<std::uint8_t>(set_.turned(board.blank()));
    for (int index = 0; index < view_count_; ++index) {
        const PatternSet::CellMap& image = cell_in_view_[index];
        Nibbles homes = 0;
        for (int cell = 0; cell < set_.size().cells(); ++cell)
            homes |= Nibbles{image[nibble(node.homes, cell)]} << 4 * image[cell];
        ProofNode::View& view = node.views[index];
        for (std::size_t group = 0; group < set_.tables().size(); ++group) {
            view.patterns[group] = tables_[group]->pattern_in(homes);
            view.distances[group] =
                static_cast<std::uint8_t>(tables_[group]->distance(view.patterns[group], image[node.blank]));
            view.sum += view.distances[group];
        }
    }
    return node;
}

void BatchExpander::list_moves(std::span<const ProofNode> level, std::size_t first, std::size_t last) {
    std::array<std::size_t, 2> counts{};
    for (std::size_t index = first; index < last; ++index) {
        const std::array<int, 4> cells = neighbours_[level[index].blank];
        const std::array<MoveFilter::State, 4> states = filter_->after(level[index].filter);
        for (std::size_t move = 0; move < cells.size(); ++move) {
            Candidate& candidate = lists_[move / 2].slots[counts[move / 2]];
            candidate.parent = static_cast<std::uint32_t>(index);
            candidate.filter = states[move];
            candidate.cell = static_cast<std::uint8_t>(cells[move]);
            counts[move / 2] += static_cast<std::size_t>(cells[move] != no_cell) &
                                static_cast<std::size_t>(states[move] != MoveFilter::refused);
        }
    }
    lists_[0].count = counts[0];
    lists_[1].count = counts[1];
    counts_ = counts_ + Counts{last - first, counts[0] + counts[1]};
}

template <int View, bool Reorders>
void BatchExpander::request_entries(const ProofNode* level, CandidateList& list) const {
    const PatternSet::CellMap& image = cell_in_view_[View];
    for (Candidate& candidate : list.all()) {
        const ProofNode& parent = level[candidate.parent];
        const std::uint8_t group = group_in_view_[View][nibble(parent.homes, candidate.cell)];
        const PatternTable& table = *tables_[group];
        const int from = View == 0 ? candidate.cell : image[candidate.cell];
        const int to = View == 0 ? parent.blank : image[parent.blank];
        const Pattern before = parent.views[View].patterns[group];
        const Pattern after =
            Reorders ? table.space().slide(before, from, to) : PatternSpace::slide_sideways(before, from, to);
        const std::uint32_t entry = table.entry_of(after, from);
        candidate.word = &table.words()[entry / 64];
        __builtin_prefetch(candidate.word);
        candidate.bit = entry % 64;
        candidate.probes[View] = {after, group, parent.views[View].distances[group], parent.views[View].sum};
    }
}

/// Looks the candidates up in one view, and keeps those that can still reach the goal in time.
template <int View>
void BatchExpander::sift(const ProofNode* level, int moves_left) {
    CandidateList& reordering = lists_[reordering_list_[View]];
    CandidateList& sideways = lists_[1 - reordering_list_[View]];
    // Moves that reorder reach furthest into the table, so their entries are asked for first and read last.
    request_entries<View, true>(level, reordering);
    request_entries<View, false>(level, sideways);
    for (CandidateList& list : {std::ref(sideways), std::ref(reordering)}) {
        Candidate* kept = list.slots.data();
        for (const Candidate& candidate : list.all()) {
            const Probe probe = candidate.probes[View];
            const int change = PatternTable::change(probe.distance, *candidate.word >> candidate.bit & 1);
            const int sum = probe.sum + change;
            *kept = candidate;
            kept->probes[View].distance = static_cast<std::uint8_t>(probe.distance + change);
            kept->probes[View].sum = static_cast<std::uint8_t>(sum);
            kept += sum <= moves_left;
        }
        list.count = kept - list.slots.data();
    }
}

void BatchExpander::make_child(const ProofNode* level, const Candidate& candidate, ProofNode& child) const {
    const ProofNode& parent = level[candidate.parent];
    child.homes = with_swapped(parent.homes, parent.blank, candidate.cell);
    child.views = parent.views;
    child.parent = candidate.parent;
    child.filter = candidate.filter;
    child.blank = candidate.cell;
    for (int index = 0; index < 2; ++index) {
        if (index == view_count_) break;
        const Probe probe = candidate.probes[index];

        ProofNode::View& view = child.views[index];
        view.patterns[probe.group] = probe.pattern;
        view.distances[probe.group] = probe.distance;
        view.sum = probe.sum;
    }
}

void BatchExpander::make_children(const ProofNode* level, ProofNode* children) {
    for (CandidateList& list : lists_) {
        for (const Candidate& candidate : list.all()) make_child(level, candidate, *children++);
    }
}

void BatchExpander::make_sorted_children(const ProofNode* level, int moves_left, ProofNode* children) {
    constexpr int ranks = 6;
    const auto rank_of = [&](const Candidate& candidate) {
        const int spare = moves_left - (candidate.probes[0].sum + candidate.probes[view_count_ - 1].sum) / 2;
        return std::max(0, ranks - 1 - spare);
    };
    std::array<std::uint32_t, ranks + 1> places{};
    for (CandidateList& list : lists_) {
        for (const Candidate& candidate : list.all()) ++places[rank_of(candidate) + 1];
    }
    std::partial_sum(places.begin(), places.end(), places.begin());
    for (CandidateList& list : lists_) {
        for (const Candidate& candidate : list.all())
            make_child(level, candidate, children[places[rank_of(candidate)]++]);
    }
}

TILEWISE_FOR_EACH_CPU void BatchExpander::expand_inlined(std::span<const ProofNode> level, std::size_t first,
                                                         std::size_t last, int moves_left,
                                                         std::vector<ProofNode>& children) {
    list_moves(level, first, last);
    // The second view is consulted only for what the first lets through, so the sterner one goes first. The
    // boards of a batch are close kin, and mostly agree on which that is.
    int mirror_lead = 0;
    for (const ProofNode& node : level.subspan(first, last - first))
        mirror_lead += node.views[1].sum - node.views[0].sum;
    if (mirror_lead > 0) sift<1>(level.data(), moves_left);
    sift<0>(level.data(), moves_left);
    if (mirror_lead <= 0 && view_count_ == 2) sift<1>(level.data(), moves_left);
    const std::size_t earlier = children.size();
    children.resize(earlier + lists_[0].count + lists_[1].count);
    if (sorts_) return make_sorted_children(level.data(), moves_left, children.data() + earlier);
    make_children(level.data(), children.data() + earlier);
}

void BatchExpander::expand(std::span<const ProofNode> level, std::size_t first, std::size_t last,
                           int moves_left, std::vector<ProofNode>& children) {
    expand_inlined(level, first, last, moves_left, children);
}

void BatchExpander::expand_all(std::span<const ProofNode> level, int moves_left,
                               std::vector<ProofNode>& children) {
    for (std::size_t first = 0; first < level.size(); first += batch_size)
        expand(level, first, std::min(level.size(), first + batch_size), moves_left, children);
}

}  // namespace tilewise
