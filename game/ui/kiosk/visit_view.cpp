#include "game/ui/kiosk/visit_view.h"

#include "game/ui/kiosk/ending_pages.h"
#include "game/ui/kiosk/fittings.h"
#include "game/ui/kiosk/game_panels.h"
#include "game/ui/kiosk/levels_page.h"

namespace tilewise::ui {
namespace {

constexpr float least_touched_board = 320;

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
    if (visit.page() != Visit::Page::playing) return {};
    return board_.take_pointer(pointer, play->game().board(), play->puzzle_number());
}

/// The panel's size comes from the room and not from its content, so the board stays put from page to page.
Element VisitView::game_page(const Lettering& lettering, Rect room, const Visit& visit) {
    constexpr Span panel_width{470, 620};
    const Element board = board_.view(board_scene_of(*visit.play()));
    const bool offers_ways = visit.page() == Visit::Page::ways;
    if (lettering.shape != Shape::wide) {
        const Element sized = at_least(
            board, {}, Span::exactly(std::max(2 * lettering.sizes.least_board, least_touched_board)));
        if (offers_ways) return lettering.stacked(sized, ways_panel(lettering));
        const bool has_room_above = lettering.shape == Shape::tall && !lettering.is_cramped();
        return lettering.stacked(
            column({has_room_above ? masthead(lettering) : Element(), game_facts(lettering, visit).grow()},
                   {.gap = space::medium}),
            column({sized.grow(), game_controls(lettering, visit)}, {.gap = space::medium}));
    }
    const Element panel = offers_ways
                              ? ways_panel(lettering)
                              : column({game_facts(lettering, visit).grow(), game_controls(lettering, visit)},
                                       {.gap = space::medium});
    const float width = std::clamp(room.w - room.h - space::wide, panel_width.least, panel_width.natural);
    return row({with_width(board.grow(0), {lettering.sizes.least_board, room.h}),
                with_width(panel, Span::exactly(width))},
               {.gap = space::wide, .across = Place::centre, .down = Place::stretch});
}

Element VisitView::page_of(const Lettering& lettering, Rect room, const Visit& visit) {
    switch (visit.page()) {
        case Visit::Page::pictures: return pictures_page(lettering, visit);
        case Visit::Page::levels: return levels_page(lettering, visit);
        case Visit::Page::finished: return finish_page(lettering, visit);
        case Visit::Page::search: return search_page(lettering, visit, replays_);
        default: return game_page(lettering, room, visit);
    }
}

void VisitView::draw(Frame& frame, Rect room, const Kiosk& kiosk) {
    const Visit& visit = *kiosk.visit();
    const Play* const play = visit.play();
    if (play == nullptr) board_ = {};
    if (visit.page() != Visit::Page::search) replays_ = {};
    const Element page = fitted_page(
        frame, room, kiosk, [&](const Lettering& lettering) { return page_of(lettering, room, visit); });
    // A finger that is down on one page's button must not lift on another's.
    const IdScope scope(static_cast<int>(visit.page()));
    page.draw(frame, room);
    if (visit.page() == Visit::Page::search && visit.is_watching()) frame.redraw_in(1.0 / 30);
    if (visit.page() == Visit::Page::search) frame.outcome.sound.reset();
    if (const auto due = play != nullptr ? play->seconds_to_next_change() : std::nullopt)
        frame.redraw_in(*due);
}

}  // namespace tilewise::ui
