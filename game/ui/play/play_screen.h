#pragma once

#include "game/model/play.h"
#include "game/model/presets.h"
#include "game/ui/play/board_view.h"
#include "game/ui/play/estimates_card.h"

namespace tilewise::ui {

/// Lays out the board, its buttons and its cards for any shape of window.
class PlayScreen {
public:
    PlayScreen(const Play& play, Executor& executor, const std::vector<Preset>& presets)
        : play_(play), executor_(executor), presets_(presets) {}

    void draw(Frame& frame, Rect area);
    int cell_under(Point point) const { return board_.cell_under(point); }

private:
    void draw_board(Frame& frame, Rect area);
    void draw_buttons(Frame& frame, Rect row);
    void draw_game_cards(Frame& frame, Rect& column);
    void draw_number_cards(Frame& frame, Rect column);

    const Play& play_;
    Executor& executor_;
    const std::vector<Preset>& presets_;
    BoardView board_;
    EstimatesCard estimates_;
    std::optional<ShownWorking> working_;
};

}  // namespace tilewise::ui
