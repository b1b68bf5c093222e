#include "game/ui/kiosk/lettering.h"

#include "game/ui/kit/scrolling.h"

namespace tilewise::ui {
namespace {

constexpr Font smallest_bold{smallest_kiosk_font.em, true};
constexpr std::array page_sizes{PageSizes{{64, true}, {46, true}, {34, true}, {28}, 170},
                                PageSizes{{52, true}, {40, true}, {30, true}, {26}, 150},
                                PageSizes{{44, true}, {34, true}, {27, true}, smallest_kiosk_font, 120},
                                PageSizes{{34, true}, {28, true}, smallest_bold, smallest_kiosk_font, 60}};

constexpr float more_than_any_page = 100'000;

Shape shape_of(Rect room) {
    constexpr float least_wide = 1.1F;
    constexpr float least_tall = 1.6F;
    if (room.w >= least_wide * room.h) return Shape::wide;
    return room.h >= least_tall * room.w ? Shape::tall : Shape::squat;
}

}  // namespace

Element Lettering::write(const std::string& wording, Font font, Ink ink, Align align) const {
    // It asks for no more than its longest word, since a kiosk's letters are large for their places.
    const auto least = [wording, font, may_break = breaks_words](const Frame& frame) {
        return may_break ? 0 : frame.paint.set(wording, font).longest_word / frame.paint.scale();
    };
    const auto height = [least](const Frame& frame, float width, Span own) {
        constexpr float rounding = 0.1F;
        return least(frame) > width + rounding ? Span::exactly(more_than_any_page) : own;
    };
    return changed(
        text(wording, font, ink, align),
        {[least](const Frame& frame, Span own) { return Span{least(frame), own.natural}; }, height});
}

Element Lettering::stacked(const Element& seen, const Element& touched) const {
    if (shape == Shape::wide) return column({seen.grow(0), touched.grow()}, {.gap = space::large});
    const auto within_reach = [most = reach](const Frame&, float, Span own) {
        return own.least > most ? Span::exactly(more_than_any_page)
                                : Span{own.least, std::min(own.natural, most)};
    };
    return column({seen ? seen.grow() : spacer(), changed(touched, {.height = within_reach}).grow(0)},
                  {.gap = space::large});
}

Element Lettering::write_among(const std::string& wording, std::span<const std::string> others, Font font,
                               Ink ink) const {
    Elements all{write(wording, font, ink)};
    for (const std::string& other : others) {
        if (other != wording) all.push_back(unseen(write(other, font)));
    }
    return layers(std::move(all));
}

Element Lettering::note(const std::string& key, Align align) const {
    return write(words(key), smallest_kiosk_font, Ink::muted, align);
}

Element Lettering::button_face(const std::string& key, Ink ink) const {
    return padded(large(key, ink), {space::medium, space::tiny});
}

Element Lettering::button(const std::string& key, Action action, Look look) const {
    return pressable(button_face(key), {.label = words(key)}, std::move(action), look);
}

Element Lettering::figure(std::uint64_t value, const std::string& key, Ink ink, std::uint64_t widest) const {
    // One number of each form that a caption can take, so that it keeps its room as it counts.
    std::vector<std::string> captions;
    for (const std::uint64_t number : {0, 1, 2, 3, 6, 11}) captions.push_back(words(key, number));
    return column(
        {write_among(words.number(value), std::array{words.number(widest)}, sizes.figure.counting(), ink),
         write_among(words(key, value), captions, smallest_kiosk_font, Ink::muted)},
        {.gap = space::none, .down = Place::centre});
}

Element fitted_page(const Frame& frame, Rect room, const Kiosk& kiosk,
                    const std::function<Element(const Lettering&)>& make) {
    constexpr float higher = 1.25F;
    const auto fits = [&](const Element& page) { return page.height(frame, room.w).least <= room.h; };
    const Rect screen = frame.record.window;
    const float wanted = screen.h * real(kiosk.config().reach) / 100 - (screen.bottom() - room.bottom());
    const Shape own = shape_of(room);
    const Phrasebook& words = kiosk.words();
    for (const float reach :
         screen.h > screen.w ? std::vector{wanted, wanted * higher, room.h} : std::vector{room.h}) {
        for (const PageSizes& sizes : page_sizes) {
            if (Element page = make({kiosk, words, sizes, own, reach}); fits(page)) return page;
        }
    }
    for (const PageSizes& sizes : page_sizes) {
        if (Element page =
                make({kiosk, words, sizes, own == Shape::squat ? Shape::wide : Shape::squat, room.h});
            fits(page))
            return page;
    }
    Element broken = make({kiosk, words, page_sizes.back(), own, more_than_any_page, true});
    if (fits(broken)) return broken;
    return backed(scrolling(broken),
                  [](Frame& now, Rect rect) { now.record.add({.rect = rect, .is_cut = true}); });
}

}  // namespace tilewise::ui
