#pragma once

#include <string>

#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// A colour of the theme's, or any other. With neither, that of the control which the text is in.
class Ink {
public:
    constexpr Ink() = default;
    constexpr Ink(Colour Theme::* part) : part_(part) {}
    constexpr Ink(Colour colour) : own_(colour) {}

    static constexpr auto muted = &Theme::muted;
    static constexpr auto accent = &Theme::accent;
    static constexpr auto good = &Theme::good;
    static constexpr auto bad = &Theme::bad;
    static constexpr auto open = &Theme::open;
    static constexpr Colour Theme::* plain = nullptr;

    Colour in(const Frame& frame) const;

private:
    Colour Theme::* part_ = nullptr;
    std::optional<Colour> own_;
};

/// Words that wrap, and are never cut. No words make no element.
Element text(std::string words, Font font = Font::body, Ink ink = {}, Align align = Align::left);

/// Words that ask to stay on one line.
Element label(std::string words, Font font = Font::body, Ink ink = {}, Align align = Align::left);

/// Small, muted words that wrap.
Element caption(std::string words, Align align = Align::left);

/// A child whose words are also told, as they appear, to someone who cannot see them.
Element announced(Element child);

/// Nothing to see, but as large as these words, so that a place keeps its size whatever it shows.
Element room_for(std::string words, Font font);

/// The start of a text that has no bound, such as a path or a list of moves. It ends in an ellipsis.
Element abridged(std::string words, int most_lines = 1, Font font = Font::body, Ink ink = {});

}  // namespace tilewise::ui
