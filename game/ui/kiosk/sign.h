#pragma once

#include <string>

#include "game/model/kiosk/phrasebook.h"
#include "game/platform/typesetter.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

/// Sizes of text, where the screen's shorter side is 800. The smallest is 3% of that.
enum class Em { small = 24, plain = 28, large = 34, heading = 46, figure = 64 };

/// A frame, with the kiosk's words and its way of writing them.
struct Sign {
    Frame& frame;
    Typesetter& typesetter;
    const Phrasebook& words;

    /// Wrapped, and centred in the rectangle's height. The three largest sizes are bold.
    void write(Rect rect, const std::string& text, Em em, Colour colour, Align align = Align::centre) const;
    /// The height that a phrase takes in the smallest size, up to three lines.
    float height_of(const std::string& key, float width) const;
    /// A phrase of the phrasebook, in the plain colour or the muted one.
    void say(Rect rect, const std::string& key, Em em) const {
        write(rect, words(key), em, frame.theme.text);
    }
    void murmur(Rect rect, const std::string& key, Em em = Em::small) const {
        write(rect, words(key), em, frame.theme.muted);
    }

    bool button(Rect rect, const std::string& key, Look look = Look::plain) const;
    /// A large number over its caption.
    void figure(Rect rect, const std::string& value, const std::string& caption_key, Colour colour) const;
    /// A row of a key to estimates: a swatch, a phrase, and its value.
    void reading(Rect row, Colour colour, const std::string& key, const std::string& value) const;
    /// Dims all that is drawn so far, and returns the room on a card in the middle.
    Rect overlay(Rect window, Point size) const;

    /// Sets text for a rectangle, without drawing it.
    const Typesetter::Block& set(Rect rect, const std::string& text, Em em, Align align) const;
};

/// The phrase for a heuristic. One that has none is not shown to visitors.
std::string estimate_key(const HeuristicInfo& heuristic);

}  // namespace tilewise::ui
