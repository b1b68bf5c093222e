#pragma once

#include <algorithm>
#include <cassert>
#include <functional>
#include <optional>
#include <utility>

#include "solver/puzzle/board.h"

namespace tilewise {

/// A solution that stays one, whatever the player does: it shrinks as they follow it, and leads them back
/// when they stray.
class Plan {
public:
    Plan(Board start, Moves solution, int lower_bound)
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

    /// Notes any legal move.
    void follow(Move move) {
        assert(board_.can_slide(move));
        board_.slide(move);
        append_or_cancel(detour_, move);
        const auto met = std::ranges::lower_bound(places_, board_.hash(), std::greater(),
                                                  &std::pair<std::uint64_t, int>::first);
        if (met != places_.end() && met->first == board_.hash() &&
            std::ssize(path_) - met->second <= length()) {
            joined_at_ = met->second;
            detour_.clear();
        }
    }

    int length() const { return static_cast<int>(detour_.size() + path_.size()) - joined_at_; }
    std::optional<Move> next() const {
        if (length() == 0) return std::nullopt;
        return is_repaired() ? opposite(detour_.back()) : path_[joined_at_];
    }

    Moves moves() const {
        Moves moves = reversed(detour_);
        moves.insert(moves.end(), path_.begin() + joined_at_, path_.end());
        return moves;
    }

    int lower_bound() const {
        const int least_by_parity = length() == 0 ? 0 : 2 - length() % 2;
        return std::max(least_by_parity, start_lower_bound_ - joined_at_ - static_cast<int>(detour_.size()));
    }

    bool is_shortest() const { return length() == lower_bound(); }

    /// Whether the board is off the solution as it was found, so that the plan begins with a way back.
    bool is_repaired() const { return !detour_.empty(); }

    /// Whether this is the very board that the solution was found for.
    bool is_at_start() const { return detour_.empty() && joined_at_ == 0; }

private:
    Board board_;
    Moves path_;
    int start_lower_bound_;
    std::vector<std::pair<std::uint64_t, int>> places_;  ///< each board's hash and place on the path, sorted
    int joined_at_ = 0;
    Moves detour_;  ///< the player's moves since they left the path
};

}  // namespace tilewise
