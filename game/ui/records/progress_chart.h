#pragma once

#include "game/model/records/records.h"
#include "game/ui/kit/frame.h"

namespace tilewise::ui {

/// Time or moves, game by game. Where there are more games than dots, a dot is the mean of several.
class ProgressChart {
public:
    void draw(Frame& frame, Rect rect, const Records& records);

private:
    void gather(const Records& records);

    bool shows_moves_ = false;
    std::pair<int, bool> gathered_{-1, false};
    std::size_t games_a_dot_ = 1;
    std::vector<double> dots_;
};

}  // namespace tilewise::ui
