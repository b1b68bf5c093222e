#include "solver/fast/move_filter.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <span>
#include <unordered_map>
#include <unordered_set>

#include "solver/support/in_turns.h"
#include "solver/support/memo.h"
#include "solver/support/random.h"

namespace tilewise {
namespace {

/// Moves as two bits each, the last lowest, below a leading 1.
using Sequence = std::uint32_t;
constexpr Sequence no_moves = 1;

int length_of(Sequence sequence) {
    return (static_cast<int>(std::bit_width(sequence)) - 1) / 2;
}

Sequence last_moves(Sequence sequence, int count) {
    return (sequence & ((1U << 2 * count) - 1)) | 1U << 2 * count;
}

struct Effect {
    std::uint64_t hash = 0;
    std::array<int, 4> reach{};  ///< how far the blank strays in each direction

    bool needs_no_more_room_than(const Effect& other) const {
        return std::ranges::equal(reach, other.reach, std::less_equal());
    }
};

/// What a sequence does to an endless board.
Effect effect_of(Sequence sequence) {
    constexpr int side = 32;
    Effect effect;
    std::array<std::pair<int, int>, 16> displaced{};  // a cell, and where its tile came from
    std::size_t count = 0;
    int row = 0;
    int column = 0;
    for (int index = length_of(sequence) - 1; index >= 0; --index) {
        const auto move = all_moves[sequence >> 2 * index & 3];
        const int blank = row * side + column;
        int& coordinate = is_vertical(move) ? row : column;
        coordinate += move == Move::up || move == Move::left ? -1 : 1;
        const int cell = row * side + column;
        effect.reach = {std::max(effect.reach[0], -row), std::max(effect.reach[1], row),
                        std::max(effect.reach[2], -column), std::max(effect.reach[3], column)};
        const auto tile = std::find_if(displaced.begin(), displaced.begin() + count,
                                       [&](const auto& entry) { return entry.first == cell; });
        if (tile == displaced.begin() + count) displaced[count++].second = cell;
        tile->first = blank;
    }
    for (const auto& [cell, origin] : std::span(displaced).first(count)) {
        if (cell != origin)
            effect.hash ^= scatter(static_cast<std::uint64_t>(cell * side * side * 2 + origin));
    }
    return effect;
}

/// The shortest sequences that repeat an earlier one's effect, among those that fit on the board.
std::unordered_set<Sequence> find_repeats(Size size, int longest) {
    std::unordered_set<Sequence> repeats;
    std::unordered_multimap<std::uint64_t, Effect> effects{{0, Effect{}}};
    std::vector<Sequence> kept{no_moves};
    Turns turns(256);
    for (std::size_t i = 0; i < kept.size() && length_of(kept[i]) < longest; ++i) {
        turns.step();
        for (Sequence move = 0; move < 4; ++move) {
            const Sequence sequence = kept[i] << 2 | move;
            // The list is in rising order. If the tail is not on it, it holds a repeat or does not fit.
            if (!std::ranges::binary_search(kept, last_moves(sequence, length_of(kept[i])))) continue;
            const Effect effect = effect_of(sequence);
            if (effect.reach[0] + effect.reach[1] >= size.height ||
                effect.reach[2] + effect.reach[3] >= size.width)
                continue;
            const auto [first, last] = effects.equal_range(effect.hash);
            if (std::any_of(first, last, [&](const auto& earlier) {
                    return earlier.second.needs_no_more_room_than(effect);
                })) {
                repeats.insert(sequence);
            } else {
                effects.emplace(effect.hash, effect);
                kept.push_back(sequence);
            }
        }
    }
    return repeats;
}

}  // namespace

std::shared_ptr<const MoveFilter> MoveFilter::of(Size size) {
    // Twelve would save 5% of the boards, but takes longer to find than a hundred boards take to solve.
    constexpr int longest = 10;
    static Memo<Size, MoveFilter> memo;
    return memo.get(size, [&] { return MoveFilter(size, longest); });
}

MoveFilter::MoveFilter(Size size, int longest) {
    // A state is the longest tail of the moves so far that could still grow into a repeat.
    const std::unordered_set<Sequence> repeats = find_repeats(size, longest);
    std::unordered_map<Sequence, State> states{{no_moves, start}};
    for (const Sequence repeat : repeats) {
        for (Sequence head = repeat >> 2; head != no_moves; head >>= 2)
            states.emplace(head, static_cast<State>(states.size()));
    }
    next_.resize(states.size());
    for (const auto& [tail, state] : states) {
        for (Sequence move = 0; move < 4; ++move) {
            const Sequence sequence = tail << 2 | move;
            for (int count = length_of(sequence);; --count) {
                const Sequence shorter = last_moves(sequence, count);
                if (!repeats.contains(shorter) && !states.contains(shorter)) continue;
                next_[state][move] = repeats.contains(shorter) ? refused : states.at(shorter);
                break;
            }
        }
    }
}

}  // namespace tilewise
