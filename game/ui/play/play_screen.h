#pragma once

#include "game/model/session.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/screen.h"
#include "game/ui/play/estimates_card.h"

namespace tilewise::ui {

/// Lays out the board, its buttons and its cards for any shape of window.
class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Session& session) : session_(session), play_(session.play) {}

    void draw(Frame& frame, Rect area) override;
    bool take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    bool take_pointer(const Pointer& pointer) override;

private:
    void draw_board(Frame& frame, Rect area);
    void draw_buttons(Frame& frame, Rect row);
    void draw_game_cards(Frame& frame, Rect& column);
    void draw_number_cards(Frame& frame, Rect column);

    Session& session_;
    const Play& play_;
    BoardView board_;
    EstimatesCard estimates_;
    std::optional<ShownWorking> working_;
};

}  // namespace tilewise::ui
