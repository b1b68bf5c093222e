#include "solver/plan.h"

#include <algorithm>
#include <functional>

namespace tilewise {

Plan::Plan(Board start, Moves solution, int lower_bound)
    : board_(std::move(start)), path_(std::move(solution)), start_lower_bound_(lower_bound) {
    Board board = board_;
    places_.emplace_back(board.hash(), 0);
    for (const Move move : path_) {
        board.slide(move);
        places_.emplace_back(board.hash(), static_cast<int>(places_.size()));
    }
    // Where a path meets a board twice, the later place comes first, and the loop is skipped.
    std::ranges::sort(places_, std::greater());
}

void Plan::follow(Move move) {
    board_.slide(move);
    append_or_cancel(detour_, move);
    const auto met = std::ranges::lower_bound(places_, board_.hash(), std::greater(),
                                              &std::pair<std::uint64_t, int>::first);
    if (met != places_.end() && met->first == board_.hash() && std::ssize(path_) - met->second <= length()) {
        joined_at_ = met->second;
        detour_.clear();
    }
}

std::optional<Move> Plan::next() const {
    if (length() == 0) return std::nullopt;
    return is_repaired() ? opposite(detour_.back()) : path_[joined_at_];
}

Moves Plan::moves() const {
    Moves moves = reversed(detour_);
    moves.insert(moves.end(), path_.begin() + joined_at_, path_.end());
    return moves;
}

int Plan::lower_bound() const {
    const int least_by_parity = length() == 0 ? 0 : 2 - length() % 2;
    return std::max(least_by_parity, start_lower_bound_ - joined_at_ - static_cast<int>(detour_.size()));
}

}  // namespace tilewise
