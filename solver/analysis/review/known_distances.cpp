#include "solver/analysis/review/known_distances.h"

namespace tilewise {

Bounds KnownDistances::of_hash(std::uint64_t hash) const {
    const auto entry = known_.find(hash);
    return entry == known_.end() ? Bounds{} : entry->second;
}

Bounds KnownDistances::of(const Board& board) const {
    Bounds bounds = of_hash(board.hash());
    for (const Move move : board.legal_moves())
        bounds = bounds.narrowed(of_hash(board.after(move).hash()).beside());
    return bounds;
}

void KnownDistances::note(const Board& board, Bounds bounds) {
    Bounds& entry = known_[board.hash()];
    entry = entry.narrowed(bounds);
}

void KnownDistances::note_solution(Board board, const Moves& moves, int lower_bound) {
    constexpr int most_worth_keeping = 500;
    const int length = static_cast<int>(moves.size());
    for (int made = 0; made < std::min(length, most_worth_keeping); ++made) {
        note(board, {lower_bound - made, length - made});
        board.slide(moves[made]);
    }
}

}  // namespace tilewise
