#pragma once

#include "game/ui/kit/layout.h"
#include "game/ui/kit/text.h"

/// Surfaces, and the small things that are only looked at.
namespace tilewise::ui {

/// Content on a card. With a tint, the card takes on that colour and a rim of it.
Element card(const Element& content, std::optional<Ink> tint = std::nullopt);

/// A card's title, with anything that goes at the other end of its line.
Element card_heading(std::string title, Element aside = {});

/// A control under its caption.
Element field(std::string name, Element control);

/// A large value under its caption, in a smaller font if it must be.
Element figure(std::string name, const std::string& value, Font font = Font::figure);

/// A short label on a tinted ground.
Element pill(std::string words, Ink ink);

/// Three stars in a row: those earned are solid, and the rest hollow.
Element stars(int earned, float height);

inline constexpr float progress_bar_height = 5;
Element progress_bar(double done);
void draw_progress_bar(const Frame& frame, Rect rect, double done);

}  // namespace tilewise::ui
