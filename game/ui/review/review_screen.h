#pragma once

#include "game/model/play/play_model.h"
#include "game/model/review/review_model.h"
#include "game/model/session.h"
#include "game/ui/board/board_view.h"
#include "game/ui/kit/screen.h"

namespace tilewise::ui {

/// A game replayed on the board, beside its chart and the verdict on each move.
class ReviewScreen final : public Screen {
public:
    explicit ReviewScreen(const Session& session)
        : reviewer_(*session.get<ReviewModel>().reviewer()), play_(session.get<PlayModel>().play()) {}

    Element view(const Frame& frame, Point room) override;
    Response take_key(const SDL_KeyboardEvent& event, bool keyboard_in_panels) override;
    Response take_pointer(const Pointer& pointer) override;

private:
    Response take_key_while_trying(const SDL_KeyboardEvent& event) const;
    /// It asks for no more room than this, so what is said never changes its size.
    Element board(CanvasSize size);
    Element summary() const;
    Element on_a_phone(const Frame& frame, Point room);

    const Reviewer& reviewer_;
    const Play& play_;
    BoardView board_;
};

}  // namespace tilewise::ui
