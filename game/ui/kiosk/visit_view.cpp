#include "game/ui/kiosk/visit_view.h"

#include "game/ui/kiosk/game_panels.h"
#include "game/ui/kiosk/levels_page.h"

namespace tilewise::ui {
namespace {

BoardScene board_scene_of(const Play& play) {
    BoardScene scene{.board = play.game().board(),
                     .goal = play.game().goal(),
                     .subject = play.puzzle_number(),
                     .is_finished = play.game().is_finished(),
                     .shows_picture = true,
                     .moves_a_second = play.playback() != nullptr ? play.playback()->speed() : 0};
    if (const auto hint = play.hint()) scene.hints = {*hint};
    return scene;
}

}  // namespace

BoardGesture::Reading VisitView::take_pointer(const Pointer& pointer, const Visit& visit) {
    const Play* const play = visit.play();
    if (play == nullptr) return {};
    return board_.take_pointer(pointer, play->game().board(), play->puzzle_number());
}

/// The panel's size comes from the room and not from its content, so the board stays put from page to page.
Element VisitView::game_page(const Lettering& lettering, Rect room, const Visit& visit) {
    constexpr Span panel_width{470, 620};
    constexpr Span panel_height{520, 720};
    const Element board = board_.view(board_scene_of(*visit.play()));
    const Element panel = game_panel(lettering, visit);
    if (lettering.shape != Shape::wide) {
        const float height =
            std::clamp(room.h - room.w - space::large, panel_height.least, panel_height.natural);
        return column({at_least(board, {}, Span::exactly(2 * lettering.sizes.least_board)),
                       at_least(panel, {}, Span::exactly(height))},
                      {.gap = space::large});
    }
    const float width = std::clamp(room.w - room.h - space::wide, panel_width.least, panel_width.natural);
    return row({with_width(board.grow(0), {lettering.sizes.least_board, room.h}),
                with_width(panel, Span::exactly(width))},
               {.gap = space::wide, .across = Place::centre, .down = Place::stretch});
}

void VisitView::draw(Frame& frame, Rect room, const Visit& visit, const Phrasebook& words) {
    const Play* const play = visit.play();
    if (play == nullptr) board_ = {};
    const Element page = fitted_page(frame, room, words, [&](const Lettering& lettering) {
        return play == nullptr ? levels_page(lettering, visit) : game_page(lettering, room, visit);
    });
    // A finger that is down on one page's button must not lift on another's.
    const IdScope scope(static_cast<int>(visit.page()));
    page.draw(frame, room);
    if (const auto due = play != nullptr ? play->seconds_to_next_change() : std::nullopt)
        frame.redraw_in(*due);
}

}  // namespace tilewise::ui
