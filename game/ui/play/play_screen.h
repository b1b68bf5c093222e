#pragma once

#include "game/model/play/play_model.h"
#include "game/model/records/records.h"
#include "game/model/session.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/screen.h"
#include "game/ui/play/cards.h"
#include "game/ui/play/hover_sliding.h"

namespace tilewise::ui {

/// Lays out the board, its buttons and its cards for any shape of window. The board's place depends only on
/// the window, the board's shape and the level of help, so it stays put through a game.
class PlayScreen final : public Screen {
public:
    explicit PlayScreen(const Session& session)
        : model_(session.get<PlayModel>()), records_(session.get<Records>()) {}

    Element view(const Frame& frame, Point room) override;
    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    Response take_pointer(const Pointer& pointer) override;

private:
    Element side_by_side(const Frame& frame, Point room);
    Element upright(const Frame& frame, Point room);
    Element upright_phone(const Frame& frame, Point room);
    Element phone_on_its_side(const Frame& frame, Point room);

    Element board();
    Element guidance(const Frame& frame) const;
    Element playback(const Frame& frame) const;
    Element estimates(const Frame& frame, float width);
    Element chart(const Frame& frame) const;
    Element phone_panel(const Frame& frame, float width);
    Element last_card(const Frame& frame) const;
    bool has_room_for_numbers() const { return play_.help() != HelpLevel::off; }
    bool shows_numbers() const { return shows_estimates(play_); }
    float board_aspect() const;

    std::optional<ShownWorking> working_of(const HeuristicChoice& info) const;
    bool slides_by_hovering() const;
    void follow_puzzle();
    void end_frame(Frame& frame, const HeuristicChoice& pointed_before);

    const PlayModel& model_;
    const Play& play_ = model_.play();
    const Records& records_;
    BoardView board_;
    HoverSliding hover_;
    int puzzle_number_ = 0;                ///< that the hovering is of
    HeuristicChoice pointed_;              ///< whose row was under the pointer in the last frame
    std::optional<ShownWorking> working_;  ///< made anew for each frame
};

}  // namespace tilewise::ui
