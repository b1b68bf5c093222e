#pragma once

#include <cmath>

#include "game/model/play/commands.h"
#include "game/model/screen/commands.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/scrolling.h"
#include "game/ui/kit/sliders.h"
#include "solver/support/words.h"

/// The ways of putting the kit together that many views share.
namespace tilewise::ui {

/// Asks for no width, and takes a share of the room that is left.
inline Element flexible(Element child) {
    return with_width(std::move(child), {}).grow();
}

inline Elements all_growing(Elements children) {
    for (Element& each : children) each = each.grow();
    return children;
}

inline Element at_least_high(Element child, float height) {
    return at_least(std::move(child), {}, Span::exactly(height));
}

/// A panel of exactly its width, beside what takes the rest.
inline Element beside(Element main, const Element& panel, float width, float gap = space::small) {
    return row({flexible(std::move(main)), with_width(panel.grow(0), Span::exactly(width))},
               {.gap = gap, .down = Place::stretch});
}

inline int nearest_whole(double value) {
    return static_cast<int>(std::lround(value));
}

inline Rect square_in(Rect room) {
    const float side = std::min(room.w, room.h);
    return room.centred(side, side);
}

inline Element muted(std::string words, Align align = Align::left) {
    return text(std::move(words), Font::body, Ink::muted, align);
}

/// A caption that asks to stay on one line.
inline Element caption_label(std::string words, Align align = Align::left) {
    return label(std::move(words), Font::caption, Ink::muted, align);
}

/// It has room for the longest of its words, so that nothing moves as they change.
inline Element steady_label(std::string words, std::string longest, Font font, Ink ink,
                            Align align = Align::left) {
    return layers({room_for(std::move(longest), font), label(std::move(words), font, ink, align)});
}

inline Element fault_text(const std::string& cause) {
    return announced(text(as_sentence(cause), Font::body, Ink::bad));
}

/// Makes a costly command only when it is wanted.
Action lazily(std::invocable auto make_command) {
    return [make = std::move(make_command)](Frame& frame) { frame.send(make()); };
}

/// Makes the command whose one member is the value that a control gives.
template <typename Kind>
inline constexpr auto sending = [](const auto& value) -> Action { return Kind{value}; };

template <typename Whole, typename Part>
Whole copy_with(Whole whole, Part Whole::* part, std::type_identity_t<Part> value) {
    whole.*part = std::move(value);
    return whole;
}

/// Controls for the parts of a value. Each sends a copy of the whole, with its part changed.
template <typename Whole>
struct Form {
    const Whole& now;
    Action (*send)(const Whole&);

    template <typename Part>
    auto setter(Part Whole::* part) const {
        return [*this, part](const Part& value) { return send(copy_with(now, part, value)); };
    }
    template <typename Part>
    Element choice(const std::string& name, Part Whole::* part,
                   const std::vector<std::pair<std::string, Part>>& choices) const {
        return switch_between(name, choices, now.*part, setter(part));
    }
    /// The same under its name.
    template <typename Part>
    Element named_choice(const std::string& name, Part Whole::* part,
                         const std::vector<std::pair<std::string, Part>>& choices) const {
        return field(name, choice(name, part, choices));
    }
};

inline Form<Settings> form_of(const Settings& settings) {
    return {settings, sending<command::SetSettings>};
}

}  // namespace tilewise::ui
