#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace tilewise {

/// Picks the boards of lowest rank for a beam's next layer, by a histogram in place of a sort. Among equals,
/// the first to be offered are kept.
class BeamCut {
public:
    /// `boards_by_rank` must count at least `width` boards.
    BeamCut(std::span<const std::uint32_t> boards_by_rank, std::size_t width) : room_at_last_rank_(width) {
        while (boards_by_rank[last_rank_] < room_at_last_rank_) {
            room_at_last_rank_ -= boards_by_rank[last_rank_];
            ++last_rank_;
        }
    }

    /// To be asked once of each board. It has no branches, since they could not be predicted.
    bool keeps(int rank) {
        const bool squeezes_in = (rank == last_rank_) & (room_at_last_rank_ > 0);
        room_at_last_rank_ -= squeezes_in;
        return (rank < last_rank_) | squeezes_in;
    }

private:
    int last_rank_ = 0;
    std::size_t room_at_last_rank_;
};

}  // namespace tilewise
