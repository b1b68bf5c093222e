#pragma once

#include <optional>

#include "game/model/play/play.h"
#include "game/ui/board/board_view.h"

namespace tilewise::ui {

/// Every heuristic beside the true distance. Pointing at a row, or tapping it, asks for its working.
class EstimatesCard {
public:
    static float height(const Play& play, float row_height);

    /// Returns the working to show on the board.
    std::optional<ShownWorking> draw(Frame& frame, Rect rect, const Play& play);

private:
    const HeuristicInfo* pinned_ = nullptr;
};

}  // namespace tilewise::ui
