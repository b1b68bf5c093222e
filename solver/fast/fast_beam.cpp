#include "solver/fast/fast_beam.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>
#include <span>
#include <utility>

#include "solver/fast/beam_cut.h"
#include "solver/fast/uninitialised_array.h"
#include "solver/support/random.h"

namespace tilewise {
namespace {

/// A board carries its latest moves in a word. Only when that is full is it filed, with a link to the last
/// one, so history costs 12 bytes for every 32 layers and not 4 for each.
constexpr int moves_in_a_word = 32;

struct Trail {
    std::uint64_t latest;
    std::uint32_t earlier;
} __attribute__((packed));

constexpr std::size_t seen_slots_per_board = 4;

template <typename Label, std::size_t Capacity>
class FastBeam {
public:
    struct Walker {
        std::uint64_t hash;
        Trail trail;
        std::int32_t score;
        std::uint16_t blank;
        std::uint8_t onward;  ///< an index in onward_
        std::array<Label, Capacity> homes;
    };

    FastBeam(Size size, Cells homes, int goal_blank, const BeamTuning& tuning, std::size_t most_width,
             std::pmr::memory_resource* memory)
        : size_(size),
          goal_blank_(goal_blank),
          score_(size, goal_blank, tuning),
          spread_(static_cast<int>(tuning.spread * 256)),
          bonus_(static_cast<int>(tuning.bonus * BeamScore::one_move)),
          most_width_(most_width),
          layer_(uninitialised_array<Walker>(most_width, memory)),
          next_layer_(uninitialised_array<Walker>(most_width, memory)),
          candidates_(uninitialised_array<Candidate>(3 * most_width + 1, memory)),
          best_with_blank_(size.cells()),
          seen_(memory),
          history_(memory) {
        list_onward_moves();
        Walker& start = layer_[0];
        start = Walker{.onward = no_last_move};
        for (int cell = 0; cell < size.cells(); ++cell) {
            start.homes[cell] = static_cast<Label>(homes[cell]);
            tile_keys_.push_back(scatter(cell + 1) | 1);
            cell_keys_.push_back(scatter(cell + 1 + max_cells));
            if (homes[cell] == goal_blank) start.blank = static_cast<std::uint16_t>(cell);
        }
        start.score = score_.of(start.homes.data());
    }

    BeamOutcome run(const BeamPace& pace) {
        // Long enough for the blank to cross the board and mend a knot there.
        const int patience = 40 + 3 * (size_.width + size_.height);
        constexpr int layers_between_paces = 4;
        BeamOutcome outcome;
        Walker best = layer_[0];
        int best_depth = 0;
        std::size_t width = 0;
        int depth = 0;
        while (best.score > 0 && depth - best_depth < patience && count_ > 0) {
            if (depth % layers_between_paces == 0) width = std::min(most_width_, pace(depth, outcome.counts));
            if (width == 0) return outcome;
            if (depth > 0 && depth % moves_in_a_word == 0) file_trails();
            const std::size_t made = score_children();
            outcome.counts.examined += count_;
            outcome.counts.generated += made;
            const Walker* leader = make_layer(choose(made, width), width);
            ++depth;
            if (leader != nullptr && leader->score < best.score) {
                best = *leader;
                best_depth = depth;
            }
        }
        outcome.end = best.score == 0 ? BeamOutcome::End::solved : BeamOutcome::End::stalled;
        outcome.moves = moves_of(best.trail, best_depth);
        return outcome;
    }

    static constexpr std::size_t bytes_per_board() {
        return 2 * sizeof(Walker) + 3 * sizeof(Candidate) + 2 * seen_slots_per_board * sizeof(std::uint32_t);
    }

private:
    /// A child that has been scored but not yet copied: most never are.
    struct Candidate {
        std::uint32_t parent;
        std::int32_t score;
        std::uint16_t cell;
        std::uint16_t rank : 14;
        std::uint16_t move : 2;
    };
    struct Onward {
        int count = 0;
        std::array<std::pair<std::uint16_t, Move>, 4> steps{};
    };
    static constexpr std::uint8_t no_last_move = 4;
    static constexpr int ranks = 2048;

    void list_onward_moves() {
        onward_.resize(size_.cells());
        for (int cell = 0; cell < size_.cells(); ++cell) {
            for (int last = 0; last <= no_last_move; ++last) {
                Onward& onward = onward_[cell][last];
                for (const Move move : all_moves) {
                    const int next = size_.neighbour(cell, move);
                    if (next != no_cell && index_of(opposite(move)) != last)
                        onward.steps[onward.count++] = {next, move};
                }
            }
        }
    }

    std::size_t score_children() {
        std::ranges::fill(best_with_blank_, std::numeric_limits<int>::max());
        std::size_t made = 0;
        for (std::uint32_t index = 0; index < count_; ++index) {
            const Walker& walker = layer_[index];
            const Onward& onward = onward_[walker.blank][walker.onward];
            for (const auto& [cell, move] : std::span(onward.steps).first(onward.count)) {
                const int score =
                    walker.score + score_.change(walker.homes.data(), cell, walker.blank, is_vertical(move));
                best_with_blank_[cell] = std::min(best_with_blank_[cell], score);
                candidates_[made++] = {index, score, cell, 0, static_cast<std::uint16_t>(index_of(move) & 3)};
            }
        }
        return made;
    }

    /// Keeps the best candidates, and returns how many.
    std::size_t choose(std::size_t made, std::size_t width) {
        if (made <= width) return made;
        // A beam whose blanks all crowd into one spot cannot see better work elsewhere on the board.
        const int best = std::ranges::min(best_with_blank_);
        std::array<std::uint32_t, ranks> histogram{};
        for (Candidate& candidate : std::span(candidates_.get(), made)) {
            const int best_here = best_with_blank_[candidate.cell];
            const int rank = candidate.score - best - ((best_here - best) * spread_ >> 8) +
                             (candidate.score == best_here ? 0 : bonus_);
            candidate.rank = std::min(rank, ranks - 1) & 0x3fff;
            ++histogram[candidate.rank];
        }
        BeamCut cut(histogram, width);
        std::size_t kept = 0;
        for (const Candidate candidate : std::span(candidates_.get(), made)) {
            candidates_[kept] = candidate;
            kept += cut.keeps(candidate.rank);
        }
        return kept;
    }

    std::uint64_t hash_of(const Candidate& candidate) const {
        const Walker& parent = layer_[candidate.parent];
        return parent.hash + tile_keys_[parent.homes[candidate.cell]] *
                                 (cell_keys_[parent.blank] - cell_keys_[candidate.cell]);
    }

    /// The table of boards already met is lossy: a repeat that slips through wastes a place, and no more.
    std::uint32_t& seen_slot(std::uint64_t hash) { return seen_[hash >> 32 & (seen_.size() - 1)]; }

    /// Copies the chosen children that are new, and returns the best of them.
    const Walker* make_layer(std::size_t chosen, std::size_t width) {
        constexpr std::size_t look_ahead = 12;
        constexpr std::size_t least_slots = 1 << 15;
        if (const std::size_t slots = std::max(least_slots, seen_slots_per_board * width);
            slots > seen_.size())
            seen_.assign(std::bit_ceil(slots), 1);
        const Walker* leader = nullptr;
        int least = std::numeric_limits<int>::max();
        std::size_t count = 0;
        for (std::size_t i = 0; i < chosen; ++i) {
            if (i + look_ahead < chosen) __builtin_prefetch(&seen_slot(hash_of(candidates_[i + look_ahead])));
            const Candidate candidate = candidates_[i];
            const std::uint64_t hash = hash_of(candidate);
            const auto signature = static_cast<std::uint32_t>(hash);
            if (std::exchange(seen_slot(hash), signature) == signature) continue;
            const Walker& parent = layer_[candidate.parent];
            Walker& child = next_layer_[count++];
            child = parent;
            child.hash = hash;
            child.trail.latest = parent.trail.latest << 2 | candidate.move;
            child.score = candidate.score;
            child.blank = candidate.cell;
            child.onward = candidate.move;
            child.homes[parent.blank] = parent.homes[candidate.cell];
            child.homes[candidate.cell] = static_cast<Label>(goal_blank_);
            if (candidate.score < least) {
                least = candidate.score;
                leader = &child;
            }
        }
        std::swap(layer_, next_layer_);
        count_ = count;
        return leader;
    }

    void file_trails() {
        std::pmr::vector<Trail>& filed = history_.emplace_back(count_);
        for (std::uint32_t index = 0; index < count_; ++index) {
            filed[index] = layer_[index].trail;
            layer_[index].trail = {0, index};
        }
    }

    Moves moves_of(Trail trail, int depth) const {
        Moves moves(depth);
        for (int made = depth - 1; made >= 0; --made) {
            moves[made] = all_moves[trail.latest & 3];
            trail.latest >>= 2;
            if (made > 0 && made % moves_in_a_word == 0)
                trail = history_[made / moves_in_a_word - 1][trail.earlier];
        }
        return moves;
    }

    Size size_;
    int goal_blank_;
    BeamScore score_;
    int spread_;
    int bonus_;
    std::size_t most_width_;
    std::vector<std::array<Onward, no_last_move + 1>> onward_;
    std::vector<std::uint64_t> tile_keys_;
    std::vector<std::uint64_t> cell_keys_;

    UninitialisedArray<Walker> layer_;
    UninitialisedArray<Walker> next_layer_;
    UninitialisedArray<Candidate> candidates_;
    std::size_t count_ = 1;
    std::vector<int> best_with_blank_;
    std::pmr::vector<std::uint32_t> seen_;
    std::pmr::vector<std::pmr::vector<Trail>> history_;
};

/// Copying is much of the work, so each size gets the smallest board that holds it. The odd capacities are
/// what is left of a round number of bytes.
template <typename Use>
auto with_beam_for(Size size, Use use) {
    if (size.cells() <= 37) return use(std::type_identity<FastBeam<std::uint8_t, 37>>());
    if (size.cells() <= 53) return use(std::type_identity<FastBeam<std::uint8_t, 53>>());
    if (size.cells() <= 101) return use(std::type_identity<FastBeam<std::uint8_t, 101>>());
    if (size.cells() <= 256) return use(std::type_identity<FastBeam<std::uint8_t, 256>>());
    return use(std::type_identity<FastBeam<std::uint16_t, max_cells>>());
}

}  // namespace

BeamOutcome run_fast_beam(Size size, Cells homes, int goal_blank, const BeamTuning& tuning,
                          std::size_t most_width, const BeamPace& pace, std::pmr::memory_resource* memory) {
    return with_beam_for(size, [&]<typename Beam>(std::type_identity<Beam>) {
        return Beam(size, homes, goal_blank, tuning, most_width, memory).run(pace);
    });
}

std::size_t beam_bytes_per_board(Size size, int length) {
    return with_beam_for(size,
                         []<typename Beam>(std::type_identity<Beam>) { return Beam::bytes_per_board(); }) +
           sizeof(Trail) * length / moves_in_a_word;
}

}  // namespace tilewise
