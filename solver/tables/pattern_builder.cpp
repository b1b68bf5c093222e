#include "solver/tables/pattern_builder.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <span>
#include <utility>

#include "solver/support/checkpoint.h"
#include "solver/support/parallel.h"
#include "solver/support/system/for_each_cpu.h"

namespace tilewise {
namespace {

/// Mirrors a square of 64×64 bits in its diagonal, by exchanging ever smaller corners.
void transpose(std::array<std::uint64_t, 64>& square) {
    std::uint64_t mask = 0x00000000ffffffff;
    for (unsigned half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (unsigned first = 0; first < square.size(); first += 2 * half) {
            for (unsigned row = first; row < first + half; ++row) {
                const std::uint64_t change = (square[row] >> half ^ square[row + half]) & mask;
                square[row] ^= change << half;
                square[row + half] ^= change;
            }
        }
    }
}

/// The search works on one place at a time, whose orders are a bitset that fits in the nearest cache. Each
/// place gathers from its neighbours, so threads never write to the same memory.
class Builder {
public:
    explicit Builder(PatternTable& table)
        : table_(table),
          space_(table.space()),
          stride_((space_.orders() + 63) / 64),
          seen_(stride_ * space_.places().size()),
          frontier_(seen_.words().size()),
          result_(seen_.words().size()),
          last_reached_(space_.places().size()) {
        const PatternKey& key = table.key();
        const int goal = space_.place_of(key.homes, key.goal_blank);
        part(seen_.words(), goal)[0] = 1;
        part(frontier_.words(), goal)[0] = 1;
        for (std::atomic<int>& depth : last_reached_) depth = never;
        last_reached_[goal] = 0;
        for (const Passing passing : space_.reorderings().passings()) {
            take_turns();
            for (int rank = 0; rank < space_.orders(); ++rank)
                whole_ranks_[passing.from][passing.to].push_back(
                    space_.reorderings().after(passing, static_cast<std::uint16_t>(rank)));
        }
    }

    bool run(const TableRequest& request) {
        const double entries = static_cast<double>(space_.places().size()) * space_.orders();
        std::uint64_t reached = 1;
        for (int depth = 1;; ++depth) {
            const std::uint64_t in_layer = add_layer(depth, request);
            reached += in_layer;
            if (request.on_progress) request.on_progress(static_cast<double>(reached) / entries);
            if (must_stop(request.stop)) return false;
            if (in_layer == 0) break;
        }
        seen_ = WordBuffer(0);
        frontier_ = WordBuffer(0);
        fill_table();
        return true;
    }

private:
    static constexpr int never = -2;

    std::span<std::uint64_t> part(std::span<std::uint64_t> all, int place) const {
        return all.subspan(place * stride_, stride_);
    }

    /// Finds the entries at a depth, and returns how many they are.
    std::uint64_t add_layer(int depth, const TableRequest& request) {
        constexpr std::size_t words_worth_threads = 100'000;
        constexpr int places_at_a_time = 64;
        const int places = static_cast<int>(space_.places().size());
        const int threads = seen_.words().size() < words_worth_threads ? 1 : request.threads;
        std::atomic<int> next = 0;
        std::atomic<std::uint64_t> reached = 0;
        in_parallel(threads, [&](int /*thread*/) {
            std::vector<std::uint64_t> arrivals(stride_);
            while (!must_stop(request.stop)) {
                const int first = next.fetch_add(places_at_a_time);
                if (first >= places) break;
                std::uint64_t count = 0;
                for (int place = first; place < std::min(places, first + places_at_a_time); ++place) {
                    if (gather(place, depth, arrivals)) count += settle(place, depth, arrivals);
                }
                reached += count;
            }
        });
        return reached;
    }

    /// The search keeps a row for each place, and the table a row for each order.
    void fill_table() {
        const std::size_t places = space_.places().size();
        const std::size_t orders = space_.orders();
        constexpr std::size_t words_in_a_cache_line = 8;
        for (std::size_t band = 0; band < table_.words_per_order(); band += words_in_a_cache_line) {
            for (std::size_t from = 0; from < stride_; ++from) {
                take_turns();
                for (std::size_t to = band;
                     to < std::min<std::size_t>(band + words_in_a_cache_line, table_.words_per_order());
                     ++to) {
                    std::array<std::uint64_t, 64> square{};
                    for (std::size_t i = 0; i < std::min(square.size(), places - to * 64); ++i)
                        square[i] = result_.words()[(to * 64 + i) * stride_ + from];
                    transpose(square);
                    for (std::size_t i = 0; i < std::min(square.size(), orders - from * 64); ++i)
                        table_.words()[(from * 64 + i) * table_.words_per_order() + to] = square[i];
                }
            }
        }
    }

    /// Collects the orders that reach a place from the last layer, and returns whether any could.
    TILEWISE_FOR_EACH_CPU bool gather(int place, int depth, std::span<std::uint64_t> arrivals) {
        const PatternSpace::Place here = space_.places()[place];
        bool any = false;
        space_.for_each_move(here, [&](int from, int to) {
            const auto cells = static_cast<CellSet>(here.cells ^ 1U << from ^ 1U << to);
            const int source = space_.place_of(cells, from);
            // Places alternate between odd and even depths, so one array holds the last layer and the next.
            if (last_reached_[source].load(std::memory_order_relaxed) != depth - 1) return;
            if (!any) std::ranges::fill(arrivals, 0);
            any = true;
            const std::span<const std::uint64_t> leaving = part(frontier_.words(), source);
            const Passing passing = PatternSpace::passing(cells, to, from);
            if (passing.from == passing.to) {
                for (std::size_t word = 0; word < leaving.size(); ++word) arrivals[word] |= leaving[word];
                return;
            }
            const std::uint16_t* reordering = whole_ranks_[passing.from][passing.to].data();
            for (const std::uint64_t word : leaving) {
                for (std::uint64_t bits = word; bits != 0; bits &= bits - 1) {
                    const unsigned order = reordering[std::countr_zero(bits)];
                    arrivals[order / 64] |= std::uint64_t{1} << order % 64;
                }
                reordering += 64;
            }
        });
        return any;
    }

    /// Records the arrivals that are new, and returns how many they are.
    TILEWISE_FOR_EACH_CPU std::uint64_t settle(int place, int depth,
                                               std::span<const std::uint64_t> arrivals) {
        const std::span<std::uint64_t> seen = part(seen_.words(), place);
        const std::span<std::uint64_t> frontier = part(frontier_.words(), place);
        const std::span<std::uint64_t> result = part(result_.words(), place);
        std::uint64_t count = 0;
        for (std::size_t word = 0; word < arrivals.size(); ++word) {
            const std::uint64_t fresh = arrivals[word] & ~seen[word];
            frontier[word] = fresh;
            if (fresh == 0) continue;
            seen[word] |= fresh;
            if ((depth & 2) != 0) result[word] |= fresh;
            count += std::popcount(fresh);
        }
        if (count > 0) last_reached_[place].store(depth, std::memory_order_relaxed);
        return count;
    }

    PatternTable& table_;
    const PatternSpace& space_;
    /// The reorderings written out. Read in order, as here, that is the faster form.
    ByPassing<std::vector<std::uint16_t>> whole_ranks_;
    std::size_t stride_;
    WordBuffer seen_;
    WordBuffer frontier_;
    WordBuffer result_;
    std::vector<std::atomic<int>> last_reached_;  ///< the depth of what each place has in frontier_
};

}  // namespace

bool build_table(PatternTable& table, const TableRequest& request) {
    return Builder(table).run(request);
}

}  // namespace tilewise
