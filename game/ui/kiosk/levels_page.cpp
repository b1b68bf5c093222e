#include "game/ui/kiosk/levels_page.h"

#include "game/ui/board/board_view.h"
#include "game/ui/kit/cards.h"

namespace tilewise::ui {
namespace {

std::string level_key(Level level) {
    if (level == Level::easy) return "easy";
    return level == Level::medium ? "medium" : "hard";
}

Element offered_board(const Puzzle& puzzle, float least_side) {
    constexpr float side = 400;
    const BoardScene scene{
        .board = puzzle.start, .goal = puzzle.goal, .can_slide = false, .shows_picture = true};
    return canvas({{least_side, side}, {least_side, side}, 1},
                  [scene](Frame& frame, Rect area) { BoardView().draw(frame, area, scene); });
}

/// The whole card is the control. Its name only looks like one.
Element level_card(const Lettering& lettering, const Visit::Offer& offer,
                   std::span<const std::string> abouts) {
    constexpr Span name_height{60, 88};
    constexpr float words_share = 1.15F;
    const std::string key = level_key(offer.level);
    const Element name =
        backed(at_least(lettering.button_face(key, &Theme::on_accent), {}, name_height),
               [](Frame& frame, Rect rect) { frame.paint.fill(rect, frame.theme.accent, control_radius); });
    const Element about =
        lettering.write_among(lettering.words(key + "-about"), abouts, smallest_kiosk_font, Ink::muted);
    const Element words = column({about, name}, {.gap = space::medium, .down = Place::centre});
    const Element board = offered_board(offer.puzzle, lettering.sizes.least_board).grow();
    const Element content = lettering.shape == Shape::wide
                                ? column({board, words}, {.gap = space::medium})
                                : row({with_width(board, {}), with_width(words, {}).grow(words_share)},
                                      {.gap = space::wide, .down = Place::stretch});
    return pressable(card(padded(content, {space::none, space::small})), {.label = lettering.words(key)},
                     command::kiosk::ChooseLevel{offer.level}, Look::quiet);
}

Element look_option(const Lettering& lettering, const Visit& visit, bool is_picture) {
    constexpr float rim = 3;
    const std::string key = is_picture ? "picture" : "numbers";
    const bool is_selected = is_picture != visit.picture().empty();
    const Element face = backed(lettering.button_face(key), [is_selected](Frame& frame, Rect rect) {
        if (is_selected) frame.paint.outline(rect, frame.theme.accent, control_radius, rim);
    });
    return pressable(face, {.role = Role::option, .label = lettering.words(key), .is_selected = is_selected},
                     command::kiosk::UsePicture{is_picture});
}

}  // namespace

Element levels_page(const Lettering& lettering, const Visit& visit) {
    constexpr float looks_width = 560;
    std::vector<std::string> abouts;
    for (const Visit::Offer& offer : visit.offers())
        abouts.push_back(lettering.words(level_key(offer.level) + "-about"));
    Elements cards;
    for (const Visit::Offer& offer : visit.offers())
        cards.push_back(with_width(level_card(lettering, offer, abouts), {}));
    const int columns = lettering.shape == Shape::wide ? static_cast<int>(cards.size()) : 1;
    const Element looks = grid({look_option(lettering, visit, false), look_option(lettering, visit, true)},
                               {.gap = space::medium});
    return column({lettering.heading("choose"),
                   grid(std::move(cards), {.gap = space::wide, .most_columns = columns}).grow(),
                   placed(at_least(looks, {0, looks_width}), Place::centre)},
                  {.gap = space::wide});
}

}  // namespace tilewise::ui
