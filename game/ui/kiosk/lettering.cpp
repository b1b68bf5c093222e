#include "game/ui/kiosk/lettering.h"

#include <array>

namespace tilewise::ui {
namespace {

constexpr Font smallest_bold{smallest_kiosk_font.em, true};
constexpr std::array page_sizes{PageSizes{{64, true}, {46, true}, {34, true}, {28}, 170},
                                PageSizes{{52, true}, {40, true}, {30, true}, {26}, 150},
                                PageSizes{{44, true}, {34, true}, {27, true}, smallest_kiosk_font, 120},
                                PageSizes{{34, true}, {28, true}, smallest_bold, smallest_kiosk_font, 60}};

constexpr int lines_when_abridged = 2;

Shape shape_of(Rect room) {
    constexpr float least_wide = 1.1F;
    constexpr float least_tall = 1.6F;
    if (room.w >= least_wide * room.h) return Shape::wide;
    return room.h >= least_tall * room.w ? Shape::tall : Shape::squat;
}

/// A text that asks for no more than its longest word, since a kiosk's letters are large for their places.
class Phrase final : public Wrapper {
public:
    Phrase(Element text, std::string wording, Font font, Overflow overflow)
        : Wrapper(std::move(text)), wording_(std::move(wording)), font_(font), overflow_(overflow) {}

    Span width(const Frame& frame) const override {
        const float least = overflow_ == Overflow::spoils_the_page ? longest_word(frame) : 0;
        return {least, child_.width(frame).natural};
    }

    Span height(const Frame& frame, float width) const override {
        constexpr float more_than_any_page = 100'000;
        constexpr float rounding = 0.1F;
        if (overflow_ == Overflow::spoils_the_page && longest_word(frame) > width + rounding)
            return Span::exactly(more_than_any_page);
        return child_.height(frame, width);
    }

    void draw(Frame& frame, Rect rect) const override {
        child_.draw(frame, rect);
        if (overflow_ == Overflow::is_abridged &&
            frame.paint.set(wording_, font_, rect.w, lines_when_abridged).is_cut)
            frame.record.add({.label = wording_, .rect = rect, .is_cut = true});
    }

private:
    float longest_word(const Frame& frame) const {
        return frame.paint.set(wording_, font_).longest_word / frame.paint.scale();
    }

    std::string wording_;
    Font font_;
    Overflow overflow_;
};

}  // namespace

Element Lettering::write(const std::string& wording, Font font, Ink ink, Align align) const {
    if (wording.empty()) return {};
    Element shown;
    if (overflow == Overflow::is_abridged) {
        const Place place = align == Align::centre ? Place::centre : Place::start;
        shown = placed(abridged(wording, lines_when_abridged, font, ink), place);
    } else {
        shown = text(wording, font, ink, align);
    }
    return Element::of<Phrase>(std::move(shown), wording, font, overflow);
}

Element Lettering::write_among(const std::string& wording, std::span<const std::string> others, Font font,
                               Ink ink) const {
    Elements all{write(wording, font, ink)};
    for (const std::string& other : others) {
        if (other != wording) all.push_back(unseen(write(other, font)));
    }
    return layers(std::move(all));
}

Element Lettering::heading(const std::string& key, Ink ink) const {
    return write(words(key), sizes.heading, ink);
}

Element Lettering::note(const std::string& key, Align align) const {
    return write(words(key), smallest_kiosk_font, Ink::muted, align);
}

Element Lettering::button_face(const std::string& key, Ink ink) const {
    return padded(write(words(key), sizes.large, ink), {space::medium, space::tiny});
}

Element Lettering::button(const std::string& key, Action action, Look look) const {
    return pressable(button_face(key), {.label = words(key)}, std::move(action), look);
}

Element Lettering::figure(const std::string& value, const std::string& key, Ink ink,
                          const std::string& widest) const {
    return column({write_among(value, {&widest, 1}, sizes.figure.counting(), ink), note(key)},
                  {.gap = space::none, .down = Place::centre});
}

Element fitted_page(const Frame& frame, Rect room, const Phrasebook& words,
                    const std::function<Element(const Lettering&)>& make) {
    const auto fits = [&](const Element& page) { return page.height(frame, room.w).least <= room.h; };
    const Shape own = shape_of(room);
    const Shape other = own == Shape::squat ? Shape::wide : Shape::squat;
    for (const Shape shape : {own, other}) {
        for (const PageSizes& sizes : page_sizes) {
            if (Element page = make({words, sizes, shape}); fits(page)) return page;
        }
    }
    if (Element page = make({words, page_sizes.back(), own, Overflow::breaks_words}); fits(page)) return page;
    return make({words, page_sizes.back(), own, Overflow::is_abridged});
}

}  // namespace tilewise::ui
