#pragma once

#include <optional>

#include "game/model/play.h"
#include "game/ui/kit/board_art.h"

namespace tilewise::ui {

/// Which of the theme's series colours a heuristic has, on every size of board.
inline std::size_t series_of(const HeuristicInfo* info) {
    return static_cast<std::size_t>(info - heuristics().data());
}

struct ShownWorking {
    Working working;
    const HeuristicInfo* info;
};

/// The big board. Its tiles chase the committed board, so animation never holds input back.
class BoardView {
public:
    void draw(Frame& frame, Rect area, const Play& play, const ShownWorking* shown);

    int cell_under(Point point) const { return layout_.cell_under(point); }

private:
    struct Motion {
        Point position;
        float at_home = 0;  ///< fades between 0 and 1
    };

    void animate(Frame& frame, const Play& play);
    std::vector<TileSprite> sprites(const Frame& frame, const Play& play, const ShownWorking* shown) const;
    void draw_hint(const Frame& frame, const Board& board, Move move) const;

    BoardLayout layout_;
    std::vector<Motion> motions_;  ///< by tile
    Size size_;
    bool was_moving_ = false;
    std::optional<double> finished_at_;
};

}  // namespace tilewise::ui
