#include "game/ui/kiosk/pages.h"

namespace tilewise::ui {
namespace {

Element globe() {
    constexpr float side = 40;
    return canvas(CanvasSize::exactly(side, side), [](Frame& frame, Rect rect) {
        constexpr float thickness = 2.5F;
        const Rect ball = rect.centred(side, side);
        frame.paint.outline(ball, frame.ink.colour, side / 2, thickness);
        frame.paint.outline(ball.inset(side * 0.28F, 0), frame.ink.colour, side * 0.22F, thickness);
        for (const float height : {-0.16F * side, 0.16F * side})
            frame.paint.line(ball.centre() + Point{-0.46F * side, height},
                             ball.centre() + Point{0.46F * side, height}, frame.ink.colour, thickness);
    });
}

std::string reading_key(const HeuristicInfo* heuristic) {
    return heuristic != nullptr ? "estimate-" + std::string(heuristic->id) : "true-distance";
}

}  // namespace

Element option(const Lettering& lettering, const Element& face, const std::string& name, bool is_selected,
               Action action) {
    constexpr float rim = 3;
    const Element rimmed = backed(face, [is_selected](Frame& frame, Rect rect) {
        if (is_selected) frame.paint.outline(rect, frame.theme.accent, control_radius, rim);
    });
    return pressable(rimmed, {Role::option, name, lettering.words("choices"), true, is_selected},
                     std::move(action));
}

Element language_options(const Lettering& lettering) {
    const std::vector<Phrasebook>& languages = lettering.kiosk.config().languages;
    if (languages.size() < 2) return {};
    Elements options;
    for (std::size_t index = 0; index < languages.size(); ++index) {
        const std::string name = languages[index].name();
        const Element face = padded(label(name, smallest_kiosk_font, {}, Align::centre), {space::medium, 0});
        options.push_back(option(lettering, face, name, &languages[index] == &lettering.words,
                                 command::kiosk::ChooseLanguage{index}));
    }
    // Each keeps its place, whichever is chosen.
    return unmirrored(placed(grid(std::move(options)), Place::centre));
}

Element language_button(const Lettering& lettering) {
    if (lettering.kiosk.config().languages.size() < 2) return {};
    const Action offer = Action(command::kiosk::Wake{}).then(command::kiosk::OfferLanguages{true});
    return pressable(globe(), {.label = lettering.words("choose-language"), .value = lettering.words.name()},
                     offer);
}

Element with_languages(const Lettering& lettering, const Element& buttons) {
    return row({with_width(buttons, {}).grow(), language_button(lettering)},
               {.gap = space::medium, .down = Place::stretch});
}

Element whole_picture(std::string name, Span side, Ground ground) {
    return canvas({side, side}, [name = std::move(name), ground](Frame& frame, Rect room) {
        const float longer = std::max(room.w, room.h);
        const float shorter = std::min(room.w, room.h);
        const std::optional<Picture> picture = frame.gallery.find(
            name, frame.paint.to_pixels(Point{1, 1} * std::min(longer, 2 * shorter)), ground);
        if (!picture) return;
        const float width = std::min(room.w, room.h * picture->aspect);
        frame.paint.image(room.centred(width, width / picture->aspect), picture->texture, {0, 0, 1, 1},
                          space::tiny);
    });
}

Element masthead(const Lettering& lettering) {
    const float side = lettering.is_cramped() ? 56 : 80;
    const std::string& logo = lettering.kiosk.config().logo;
    const Element picture =
        logo.empty() ? Element()
                     : at_least(whole_picture(logo, Span::exactly(side), Ground::page), {side, 2 * side});
    return row({picture, lettering.write(lettering.kiosk.title(), lettering.sizes.large, Ink::muted)},
               {.gap = space::large, .across = Place::centre});
}

Element evenly(const Elements& parts) {
    Elements cells;
    for (const Element& part : parts) cells.push_back(part ? with_width(part, {}) : Element());
    return grid(std::move(cells), {.gap = space::medium});
}

std::string ending_key(const HelpUsed& help) {
    if (help.auto_solve) return "shown";
    return help.hints > 0 ? "solved-with-hints" : "solved";
}

bool is_shown_to_visitors(const HeuristicInfo* heuristic) {
    return Phrasebook::has(reading_key(heuristic));
}

Colour reading_colour(const Theme& theme, const HeuristicInfo* heuristic) {
    return heuristic != nullptr ? theme.series_colour(series_of(*heuristic)) : theme.good;
}

Element readings_list(const Lettering& lettering, const std::vector<Reading>& readings) {
    constexpr float roomy_row = 48;
    const Font figures = lettering.sizes.large.counting();
    std::vector<TableRow> rows;
    for (const auto& [heuristic, value] : readings) {
        if (!is_shown_to_visitors(heuristic)) continue;
        const Element swatch = canvas(CanvasSize::exactly(8, 30), [own = heuristic](Frame& frame, Rect rect) {
            frame.paint.fill(rect, reading_colour(frame.theme, own), rect.w / 2);
        });
        const Element name =
            lettering.write(lettering.words(reading_key(heuristic)), smallest_kiosk_font, {}, Align::left);
        // One that wraps must not run into the next.
        const Element spaced = first_that_fits({name, padded(name, {space::none, space::small})});
        rows.push_back(
            {{swatch, spaced.grow(),
              layers({room_for("00", figures), lettering.write(value, figures, {}, Align::right)})}});
    }
    return table(std::move(rows), {.gap = space::medium, .row_height = {0, roomy_row}});
}

}  // namespace tilewise::ui
