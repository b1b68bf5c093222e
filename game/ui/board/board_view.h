#pragma once

#include "game/model/core/coach.h"
#include "game/ui/board/board_art.h"
#include "game/ui/kit/pointer.h"
#include "solver/catalog.h"
#include "solver/puzzle/numbering.h"
#include "solver/puzzle/pushes.h"
#include "solver/support/language/wording.h"

namespace tilewise::ui {

/// Which of the theme's series colours a heuristic has, on every size of board.
inline std::size_t series_of(const HeuristicInfo& info) {
    const auto row = std::ranges::find(heuristics(), info.id, &HeuristicInfo::id);
    return static_cast<std::size_t>(row - heuristics().begin()) +
           (row == heuristics().end() ? info.id.size() % 2 : 0);
}

struct ShownWorking {
    Working working;
    HeuristicChoice info;
};

/// A board, and all that a screen wants shown on it.
struct BoardScene {
    Board board;
    Board goal;
    int subject = 0;  ///< differs between puzzles, so that a gesture ends with the one that it began on
    bool can_slide = true;
    bool is_finished = false;
    bool marks_home = true;
    bool is_blind = false;                 ///< so that nothing tells one tile from another
    bool shows_picture = false;            ///< that of the settings, if they have one
    std::shared_ptr<const Pixels> pieces;  ///< a picture of its own
    bool numbers_pieces = false;
    Numbering numbering;
    double moves_a_second = 0;

    /// Moves to point out: good ones, and one that was played instead.
    Moves hints;
    Moves mistake;  ///< a push
    Moves slide;    ///< to be made at one push
    Moves path;     ///< to be numbered on the board
    Metric path_metric = Metric::moves;
    const Coach* coach = nullptr;
    std::optional<ShownWorking> working;
    std::vector<int> ringed_cells;
    std::vector<Tile> steered;
    /// Squares to bring tiles to.
    std::vector<std::pair<Tile, int>> targets;

    /// In slides, only the first can be shown.
    void point_out(Metric metric, const std::vector<Moves>& pushes) {
        for (const Moves& push : pushes) {
            if (metric == Metric::moves && !push.empty()) hints.push_back(push.front());
            if (metric == Metric::slides && slide.empty()) slide = push;
        }
    }
};

/// Reads taps, drags and swipes on a board as cells to slide. A gesture is of the board that it began on, and
/// ends if anything else moves that.
class BoardGesture {
public:
    struct Reading {
        bool is_ours = false;
        int cell = no_cell;  ///< to slide now, with the tiles between it and the blank
    };

    /// `under` is the cell under the pointer, or no_cell, and `pitch` the distance between cells.
    Reading take(const Pointer& pointer, int under, float pitch, const Board& board);

    /// The run of tiles in hand, as the moves that would slide it; empty if none.
    Moves held_run(const Board& board) const { return holds(board) ? board.run_to(pressed_) : Moves(); }
    /// How far a run has been pulled its way, from 0 to 1 cell.
    float pull(const Moves& run) const;

private:
    bool holds(const Board& board) const { return pressed_ != no_cell && pressed_on_ == board; }
    int cell_at_release(const Board& board) const;

    int pressed_ = no_cell;
    std::optional<Board> pressed_on_;
    Point from_;
    Point travel_;        ///< in cells
    Point swipe_;         ///< in units of the shortest swipe
    bool is_tap_ = true;  ///< the pointer has not yet strayed
};

/// The big board. Its tiles chase the committed board, so animation never holds input back.
class BoardView {
public:
    /// It grows, and its natural size is as wide as the room.
    Element view(BoardScene scene);
    void draw(Frame& frame, Rect area, const BoardScene& scene);

    /// `board` and `subject` are those of now, which the last frame may not have seen.
    BoardGesture::Reading take_pointer(const Pointer& pointer, const Board& board, int subject);
    const BoardLayout& layout() const { return layout_; }

private:
    struct Motion {
        Point position;
        float at_home = 0;  ///< fades between 0 and 1
    };

    void follow_subject(int subject, Size size);
    void record(Frame& frame, const BoardScene& scene, bool has_picture) const;
    void listen(Frame& frame, const BoardScene& scene);
    void animate(Frame& frame, const BoardScene& scene);
    std::vector<TileSprite> sprites(const Frame& frame, const BoardScene& scene) const;

    BoardLayout layout_;
    Rect visible_;  ///< the part of the board that is not scrolled away
    BoardGesture gesture_;
    std::pair<int, Size> subject_;
    std::optional<Board> heard_;
    Wording last_change_;
    std::vector<Motion> motions_;  ///< by tile
    Size size_;
    bool was_moving_ = false;
    std::optional<double> finished_at_;
};

}  // namespace tilewise::ui
