#pragma once

#include "game/model/kiosk/kiosk.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"

namespace tilewise::ui {

/// No text is smaller. The kiosk's scale makes it 3% of the screen's shorter side.
inline constexpr Font smallest_kiosk_font{24};

/// Whether a page has its parts side by side, and whether, if not, it is high enough to stack them all.
enum class Shape { wide, squat, tall };

/// The sizes on one page. They all give way together, so that like things stay alike.
struct PageSizes {
    Font figure;
    Font heading;
    Font large;
    Font plain;
    float least_board;
};

/// Makes elements of the kiosk's phrases, for a page of one shape and one set of sizes.
struct Lettering {
    const Kiosk& kiosk;
    const Phrasebook& words;
    PageSizes sizes;
    Shape shape;
    float reach;  ///< the most height for all that is touched, unless the shape is wide
    bool breaks_words = false;

    double show_second() const { return kiosk.show().second(); }
    bool is_cramped() const { return sizes.plain.em == smallest_kiosk_font.em; }
    /// What is only looked at, over what is touched, which stays within reach.
    Element stacked(const Element& seen, const Element& touched) const;

    /// Any words. They wrap down to the longest of them.
    Element write(const std::string& wording, Font font, Ink ink = {}, Align align = Align::centre) const;
    /// The same in a place that is high enough for `others` too, so that nothing moves when they take turns.
    Element write_among(const std::string& wording, std::span<const std::string> others, Font font,
                        Ink ink = {}) const;

    /// These take the key of a phrase.
    Element heading(const std::string& key) const { return write(words(key), sizes.heading); }
    Element large(const std::string& key, Ink ink = {}) const { return write(words(key), sizes.large, ink); }
    Element note(const std::string& key, Align align = Align::centre) const;
    Element button(const std::string& key, Action action, Look look = Look::plain) const;
    /// What a button shows.
    Element button_face(const std::string& key, Ink ink = {}) const;
    /// A large number over its caption, with room for `widest`.
    Element figure(std::uint64_t value, const std::string& key, Ink ink = {}, std::uint64_t widest = 0) const;
};

/// Makes a page in ever smaller sizes, then in another shape, then reaching higher, and gives the first that
/// fits the room. If none does, words are broken, and as the last resort the page scrolls.
Element fitted_page(const Frame& frame, Rect room, const Kiosk& kiosk,
                    const std::function<Element(const Lettering&)>& make);

}  // namespace tilewise::ui
