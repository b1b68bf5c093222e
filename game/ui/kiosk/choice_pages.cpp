#include "game/ui/kiosk/pages.h"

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
    const std::string key = level_key(offer.level);
    const Element name =
        backed(at_least(lettering.button_face(key, &Theme::on_accent), {}, name_height),
               [](Frame& frame, Rect rect) { frame.paint.fill(rect, frame.theme.accent, control_radius); });
    const Element about =
        lettering.write_among(lettering.words(key + "-about"), abouts, smallest_kiosk_font, Ink::muted);
    const Element words = column({about, name}, {.gap = space::medium, .down = Place::centre});
    const Element board = offered_board(offer.puzzle, lettering.sizes.least_board).grow();
    const Element content = column({board, words}, {.gap = space::medium});
    return pressable(
        backed(padded(content, {space::medium, space::medium}),
               [](Frame& frame, Rect rect) { frame.paint.fill(rect, frame.theme.card, card_radius); }),
        {.label = lettering.words(key)}, command::kiosk::ChooseLevel{offer.level}, Look::quiet);
}

/// Over a choice. A screen in portrait has room there for more.
Element introduction(const Lettering& lettering, const std::string& key, const std::string& picture) {
    if (lettering.shape == Shape::wide) return lettering.heading(key);
    return column({masthead(lettering), picture.empty() ? spacer() : whole_picture(picture, {}).grow(),
                   lettering.heading(key)},
                  {.gap = space::large});
}

Element picture_card(const Lettering& lettering, const std::string& picture) {
    constexpr float side = 300;
    std::string name = lettering.kiosk.config().caption(picture, "title", lettering.words);
    if (name.empty()) name = std::filesystem::path(picture).stem().string();
    const Element work = whole_picture(picture, {lettering.sizes.least_board - 2 * space::small, side});
    const Element face = with_width(padded(work, {space::small, space::small}), {});
    return pressable(face, {.label = name}, command::kiosk::UsePicture{picture});
}

Element look_option(const Lettering& lettering, const Visit& visit, bool is_picture) {
    const std::string key = is_picture ? "picture" : "numbers";
    return option(lettering, lettering.button_face(key), lettering.words(key),
                  is_picture != visit.picture().empty(),
                  is_picture ? Action(command::kiosk::OfferPictures{}) : command::kiosk::UsePicture{});
}

Element language_bar(const Lettering& lettering) {
    return lettering.is_cramped() ? placed(language_button(lettering), Place::centre)
                                  : language_options(lettering);
}

}  // namespace

Element levels_page(const Lettering& lettering, const Visit& visit) {
    constexpr float looks_width = 560;
    std::vector<std::string> abouts;
    for (const Visit::Offer& offer : visit.offers())
        abouts.push_back(lettering.words(level_key(offer.level) + "-about"));
    Elements cards;
    for (const Visit::Offer& offer : visit.offers()) cards.push_back(level_card(lettering, offer, abouts));
    const bool has_pictures = !lettering.kiosk.config().pictures.empty();
    const Element looks =
        has_pictures ? evenly({look_option(lettering, visit, false), look_option(lettering, visit, true)})
                     : Element();
    const Element choices = column(
        {evenly(cards).grow(), looks ? placed(at_least(looks, {0, looks_width}), Place::centre) : Element(),
         language_bar(lettering)},
        {.gap = space::medium});
    return lettering.stacked(introduction(lettering, "choose", visit.picture()), choices);
}

Element pictures_page(const Lettering& lettering, const Visit& visit) {
    constexpr int columns = Visit::pictures_a_page / 2;
    Elements pictures;
    for (const std::string& picture : visit.pictures_on_offer())
        pictures.push_back(picture_card(lettering, picture));
    const bool has_pages = lettering.kiosk.config().pictures.size() > Visit::pictures_a_page;
    const auto turn = [&](const std::string& key, int pages) {
        const Element arrow = canvas({}, [pages](Frame& frame, Rect rect) {
            frame.paint.chevron(rect.centre(), {real(frame.is_mirrored ? -pages : pages), 0}, space::large,
                                frame.ink.colour, space::tiny + 1);
        });
        return has_pages
                   ? pressable(arrow, {.label = lettering.words(key)}, command::kiosk::TurnPictures{pages})
                   : Element();
    };
    const Element buttons =
        evenly({turn("earlier-pictures", -1), lettering.button("numbers", command::kiosk::UsePicture{}),
                turn("more-pictures", 1)});
    const Element choices = grid(std::move(pictures), {.gap = space::medium, .most_columns = columns});
    return lettering.stacked(
        introduction(lettering, "choose-picture", ""),
        column({choices.grow(), buttons, language_bar(lettering)}, {.gap = space::medium}));
}

}  // namespace tilewise::ui
