#include "game/ui/kiosk/fittings.h"

#include <qrcodegen.hpp>

#include "game/ui/kit/boxes.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/frame.h"
#include "game/ui/kit/layout.h"
#include "game/ui/kit/text.h"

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

}  // namespace

Element language_options(const Lettering& lettering) {
    constexpr float rim = 3;
    const std::vector<Phrasebook>& languages = lettering.kiosk.config().languages;
    if (languages.size() < 2) return {};
    Elements options;
    for (std::size_t index = 0; index < languages.size(); ++index) {
        const std::string name = languages[index]("language");
        const bool is_selected = &languages[index] == &lettering.words;
        const Element face =
            backed(padded(label(name, smallest_kiosk_font, {}, Align::centre), {space::medium, 0}),
                   [is_selected](Frame& frame, Rect rect) {
                       if (is_selected) frame.paint.outline(rect, frame.theme.accent, control_radius, rim);
                   });
        options.push_back(pressable(face, {.role = Role::option, .label = name, .is_selected = is_selected},
                                    command::kiosk::ChooseLanguage{index}));
    }
    // Each keeps its place, whichever is chosen.
    return unmirrored(placed(grid(std::move(options)), Place::centre));
}

Element language_button(const Lettering& lettering) {
    if (lettering.kiosk.config().languages.size() < 2) return {};
    const Action offer = Action(command::kiosk::Wake{}).then(command::kiosk::OfferLanguages{true});
    return pressable(
        globe(), {.label = lettering.words("choose-language"), .value = lettering.words("language")}, offer);
}

Element with_languages(const Lettering& lettering, const Element& buttons) {
    return row({with_width(buttons, {}).grow(), language_button(lettering)},
               {.gap = space::medium, .down = Place::stretch});
}

Element language_bar(const Lettering& lettering) {
    return lettering.is_cramped() ? placed(language_button(lettering), Place::centre)
                                  : language_options(lettering);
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

Element qr_code(const std::string& text, Span side) {
    return canvas({side, side}, [text](Frame& frame, Rect room) {
        constexpr int quiet_modules = 4;
        auto& made = frame.memory.recall<std::optional<std::pair<std::string, qrcodegen::QrCode>>>();
        if (!made || made->first != text)
            made.emplace(text, qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW));
        const qrcodegen::QrCode& code = made->second;
        const int modules = code.getSize() + 2 * quiet_modules;
        const float pitch =
            std::max(1.0F, std::floor(std::min(room.w, room.h) * frame.paint.scale() / real(modules))) /
            frame.paint.scale();
        const Rect paper = room.centred(pitch * real(modules), pitch * real(modules));
        frame.paint.fill(paper, IM_COL32_WHITE);
        for (int y = 0; y < code.getSize(); ++y) {
            for (int x = 0; x < code.getSize(); ++x) {
                if (code.getModule(x, y))
                    frame.paint.fill({paper.x + pitch * real(x + quiet_modules),
                                      paper.y + pitch * real(y + quiet_modules), pitch, pitch},
                                     IM_COL32_BLACK);
            }
        }
        frame.record.add({.role = Role::image, .label = text, .rect = paper});
    });
}

Element evenly(const Elements& parts) {
    Elements cells;
    for (const Element& part : parts) cells.push_back(part ? with_width(part, {}) : Element());
    return grid(std::move(cells), {.gap = space::medium});
}

}  // namespace tilewise::ui
