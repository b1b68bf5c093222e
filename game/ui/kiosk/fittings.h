#pragma once

#include "game/ui/kiosk/lettering.h"

namespace tilewise::ui {

/// What many of a kiosk's pages have.

/// Every language by its own name. Empty if there is only one.
Element language_options(const Lettering& lettering);
/// The same, or where the room is short a button that offers them.
Element language_bar(const Lettering& lettering);
Element language_button(const Lettering& lettering);
/// Some buttons, with that one after them.
Element with_languages(const Lettering& lettering, const Element& buttons);

/// All of a picture, with nothing cropped.
Element whole_picture(std::string name, Span side, Ground ground = Ground::paper);
/// The museum's logo and the exhibit's title.
Element masthead(const Lettering& lettering);
Element qr_code(const std::string& text, Span side);
/// Buttons of one width, side by side.
Element evenly(const Elements& parts);

}  // namespace tilewise::ui
