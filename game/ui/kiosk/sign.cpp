#include "game/ui/kiosk/sign.h"

#include <cmath>

namespace tilewise::ui {

const Typesetter::Block& Sign::set(Rect rect, const std::string& text, Em em, Align align) const {
    const auto pixels = [&](float units) {
        return std::max(1, static_cast<int>(std::ceil(units * frame.paint.scale() - 0.01F)));
    };
    return typesetter.set({text, pixels(real(static_cast<int>(em))), pixels(frame.least_em), em >= Em::large,
                           align == Align::centre, pixels(rect.w), pixels(rect.h)});
}

float Sign::height_of(const std::string& key, float width) const {
    return real(set({0, 0, width, 110}, words(key), Em::small, Align::centre).height) / frame.paint.scale() +
           2;
}

void Sign::write(Rect rect, const std::string& text, Em em, Colour colour, Align align) const {
    if (text.empty()) return;
    const Painter& paint = frame.paint;
    const Typesetter::Block& block = set(rect, text, em, align);
    const Point size = paint.to_units({real(block.size.x), real(block.size.y)});
    const float left = rect.x + (rect.w - size.x) * real(static_cast<int>(align)) / 2;
    const Point corner = paint.to_units(paint.to_pixels({left, rect.centre().y - size.y / 2}));
    paint.image({corner.x, corner.y, size.x, size.y}, block.texture.get(), {0, 0, 1, 1}, 0, colour);
}

bool Sign::button(Rect rect, const std::string& key, Look look) const {
    const bool is_clicked = ui::button(frame, rect, "", {.look = look, .id = key});
    write(rect.inset(14, 4), words(key), Em::large,
          look == Look::primary ? frame.theme.on_accent
          : look == Look::quiet ? frame.theme.muted
                                : frame.theme.text);
    return is_clicked;
}

void Sign::figure(Rect rect, const std::string& value, const std::string& caption_key, Colour colour) const {
    rect = rect.centred(rect.w, std::min(rect.h, 130.0F));
    write(rect.cut_top(66), value, Em::figure, colour);
    murmur(rect, caption_key);
}

void Sign::reading(Rect row, Colour colour, const std::string& key, const std::string& value) const {
    frame.paint.fill(row.cut_left(8, 8).centred(8, 30), colour, 4);
    write(row.cut_right(value.size() > 3 ? 130 : 70), value, Em::large, frame.theme.text, Align::right);
    write(row, words(key), Em::small, frame.theme.text, Align::left);
}

Rect Sign::overlay(Rect window, Point size) const {
    frame.paint.fill(window, faded(frame.theme.well, 0.85F));
    return card(frame, window.centred(size.x, size.y)).inset(12, 16);
}

std::string estimate_key(const HeuristicInfo& heuristic) {
    return "estimate-" + std::string(heuristic.id);
}

}  // namespace tilewise::ui
