#include "game/ui/kit/widgets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "game/graphics/imgui_backend.h"
#include "solver/support/words.h"

namespace tilewise::ui {
namespace {

struct Pressable {
    bool clicked;
    Colour ink;
};

/// The body that every kind of button shares. A disabled one keeps the focus, so the keyboard is not lost.
Pressable pressable(Frame& frame, Rect rect, std::string_view id, const ButtonStyle& style) {
    const Theme& theme = frame.theme;
    const Touch touch = sense(frame, rect, id);
    const bool lit = style.enabled && touch.hovered;
    const bool primary = style.look == Look::primary && style.enabled;
    Colour body = primary ? theme.accent : theme.control;
    Colour ink = primary ? theme.on_accent : theme.text;
    if (style.look == Look::selected) body = mix(theme.control, theme.text, theme.selection);
    if (lit) body = touch.held ? mix(body, theme.well, 0.2F) : mix(body, theme.text, primary ? 0.2F : 0.07F);
    if (style.look == Look::quiet && !lit) {
        body = 0;
        ink = theme.muted;
    }
    if (!style.enabled) {
        body = faded(body, 0.5F);
        ink = faded(theme.muted, 0.55F);
    }
    frame.paint.fill(rect, body, control_radius);
    if (theme.has_outlines && style.look != Look::quiet && style.enabled)
        frame.paint.outline(rect, style.look == Look::selected ? theme.text : theme.line, control_radius,
                            style.look == Look::selected ? 2 : 1);
    return {touch.clicked && style.enabled, ink};
}

void draw_icon(const Painter& paint, Point at, Icon icon, Colour ink) {
    const auto triangle = [&](Point tip, float length) {
        const float half = length * 0.6F;
        paint.polygon(std::array{tip, tip + Point{-length, half}, tip + Point{-length, -half}}, ink);
    };
    switch (icon) {
        case Icon::play: triangle(at + Point{8, 0}, 13); break;
        case Icon::pause:
            for (const float side : {-4.0F, 4.0F})
                paint.fill(Rect::around(at + Point{side, 0}, 4, 14), ink, 1);
            break;
        case Icon::back: paint.chevron(at, {-1, 0}, 6, ink, 2.2F); break;
        case Icon::forward: paint.chevron(at, {1, 0}, 6, ink, 2.2F); break;
        case Icon::close:
            for (const float side : {-5.0F, 5.0F})
                paint.stroke({at + Point{side, -5}, at + Point{-side, 5}}, ink, 1.8F);
            break;
        case Icon::options:
            for (const Point knob : {Point{3, -6}, Point{-4, 0}, Point{1, 6}}) {
                paint.stroke({at + Point{-8, knob.y}, at + Point{8, knob.y}}, ink, 1.4F);
                paint.disc(at + knob, 2.6F, ink);
            }
            break;
        case Icon::settings:
            for (const Point spoke : {Point{8, 0}, Point{4, 7}, Point{-4, 7}}) {
                for (const float side : {-1.0F, 1.0F})
                    paint.stroke({at + spoke * (0.78F * side), at + spoke * side}, ink, 3.2F);
            }
            paint.outline(Rect::around(at, 12, 12), ink, 6, 2.4F);
            break;
        case Icon::keys:
            paint.outline(Rect::around(at, 22, 15), ink, 3, 1.4F);
            for (const float across : {-5.5F, 0.0F, 5.5F}) paint.disc(at + Point{across, -2.5F}, 1.2F, ink);
            paint.stroke({at + Point{-4, 3}, at + Point{4, 3}}, ink, 1.4F);
            break;
        case Icon::copy:
            paint.outline(Rect::around(at + Point{2.5F, 2.5F}, 12, 14), ink, 2, 1.4F);
            paint.stroke({at + Point{-7, 5}, at + Point{-7, -8}, at + Point{4, -8}}, ink, 1.4F);
            break;
        case Icon::plus: paint.stroke({at + Point{0, -6}, at + Point{0, 6}}, ink, 2); [[fallthrough]];
        case Icon::minus: paint.stroke({at + Point{-6, 0}, at + Point{6, 0}}, ink, 2); break;
    }
}

}  // namespace

Touch sense(Frame& frame, Rect rect, std::string_view id) {
    const IdScope scope(id);
    const ImVec2 size = frame.paint.to_pixels({rect.w, rect.h});
    ImGui::SetCursorScreenPos(frame.paint.to_pixels(rect.corner()));
    Touch touch;
    touch.clicked = ImGui::InvisibleButton("control", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    touch.pointer = frame.paint.to_units(ImGui::GetIO().MousePos);
    touch.focused = frame.keyboard_in_panels && ImGui::IsItemFocused() && ImGui::GetIO().NavVisible;
    touch.hovered = ImGui::IsItemHovered() && (touch.focused || rect.contains(touch.pointer));
    touch.held = ImGui::IsItemActive() && ImGui::IsMouseDown(0);
    if (touch.focused) frame.paint.outline(rect.inset(-2.5F), frame.theme.text, control_radius + 2, 2);
    return touch;
}

std::optional<Point> pointer_in(const Frame& frame, Rect rect) {
    const Point pointer = frame.paint.to_units(ImGui::GetIO().MousePos);
    if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) || !rect.contains(pointer))
        return std::nullopt;
    return pointer;
}

int sideways_key(const Touch& touch) {
    if (!touch.focused) return 0;
    const int direction =
        ImGuiBackend::is_pressed(ImGuiKey_RightArrow) - ImGuiBackend::is_pressed(ImGuiKey_LeftArrow);
    if (direction != 0) ImGuiBackend::keep_focus();
    return direction;
}

bool button(Frame& frame, Rect rect, std::string_view label, ButtonStyle style) {
    const Pressable body = pressable(frame, rect, style.id.empty() ? label : style.id, style);
    frame.paint.text(rect.inset(3, 0), label, rect.h < 34 ? Font::caption_bold : Font::label, body.ink,
                     Align::centre);
    return body.clicked;
}

bool icon_button(Frame& frame, Rect rect, Icon icon, ButtonStyle style) {
    const IdScope scope(style.id.empty() ? static_cast<int>(icon) : -1);
    const Pressable body = pressable(frame, rect, style.id.empty() ? "icon" : style.id, style);
    draw_icon(frame.paint, rect.centre(), icon, body.ink);
    return body.clicked;
}

float button_width(const Frame& frame, std::string_view label) {
    return frame.paint.width_of(label, Font::label) + 28;
}

std::optional<int> segmented(Frame& frame, Rect rect, const std::vector<std::string_view>& labels,
                             int selected) {
    frame.paint.fill(rect, frame.theme.well, control_radius + 2);
    Rect row = rect.inset(3);
    const Font font = row.h < 34 ? Font::caption_bold : Font::label;
    float spare = row.w;
    for (const std::string_view label : labels) spare -= frame.paint.width_of(label, font);
    std::optional<int> clicked;
    for (int i = 0; i < std::ssize(labels); ++i) {
        const Rect part = row.cut_left(frame.paint.width_of(labels[i], font) + spare / real(labels.size()));
        if (button(frame, part, labels[i], {.look = i == selected ? Look::selected : Look::quiet}))
            clicked = i;
    }
    return clicked;
}

bool dropdown(Frame& frame, Rect rect, std::string_view id, std::string_view value, bool enabled) {
    const Pressable body = pressable(frame, rect, id, {.enabled = enabled});
    rect.cut_left(12);
    if (enabled) frame.paint.chevron(rect.cut_right(30).centre(), {0, 1}, 4.5F, frame.theme.muted, 1.8F);
    frame.paint.text(rect, value, Font::body, body.ink);
    return body.clicked;
}

std::optional<double> slider(Frame& frame, Rect rect, std::string_view id, double value, double key_step) {
    constexpr float knob_radius = 8;
    const Touch touch = sense(frame, rect, id);
    const Rect track = rect.centred(rect.w - 2 * knob_radius, 5);
    progress_bar(frame, track, value);
    frame.paint.disc({track.x + track.w * real(value), track.centre().y},
                     knob_radius + (touch.hovered ? 1.0F : 0), frame.theme.text);
    if (touch.held) return std::clamp((touch.pointer.x - track.x) / track.w, 0.0F, 1.0F);
    if (const int direction = sideways_key(touch)) return std::clamp(value + direction * key_step, 0.0, 1.0);
    return std::nullopt;
}

std::optional<int> whole_slider(Frame& frame, Rect rect, std::string_view id, int value, int least,
                                int most) {
    const double span = std::max(1, most - least);
    const auto share =
        slider(frame, rect, id, std::min(1.0, (value - least) / span), std::max(1 / span, 0.01));
    if (!share) return std::nullopt;
    return std::min(most, least + static_cast<int>(std::lround(*share * span)));
}

std::optional<double> speed_slider(Frame& frame, Rect rect, double speed, double slowest, double fastest) {
    const auto rate_text = [](double rate) {
        return (rate < 1 ? fmt::format("{:.1f}", rate) : with_commas(std::lround(rate))) + "/s";
    };
    frame.paint.text(rect.cut_right(frame.paint.width_of(rate_text(fastest), Font::caption) + 6),
                     rate_text(speed), Font::caption, frame.theme.muted, Align::right);
    if (rect.w > 100) frame.paint.text(rect.cut_left(44), "Speed", Font::caption, frame.theme.muted);
    const double range = std::log(fastest / slowest);
    const auto share = slider(frame, rect, "speed", std::log(speed / slowest) / range, 0.05);
    return share ? std::optional(slowest * std::exp(*share * range)) : std::nullopt;
}

int stepper(Frame& frame, Rect rect, std::string_view id, std::string_view value, bool can_lower,
            bool can_raise) {
    const IdScope scope(id);
    frame.paint.fill(rect, frame.theme.well, control_radius);
    const bool lower = icon_button(frame, rect.cut_left(rect.h), Icon::minus, {.enabled = can_lower});
    const bool raise = icon_button(frame, rect.cut_right(rect.h), Icon::plus, {.enabled = can_raise});
    frame.paint.text(rect, value, Font::label, frame.theme.text, Align::centre);
    return raise - lower;
}

bool whole_stepper(Frame& frame, Rect rect, std::string_view id, int& value, int least, int most) {
    const int change = stepper(frame, rect, id, std::to_string(value), value > least, most > value);
    value += change;
    return change != 0;
}

bool choice_card(Frame& frame, Rect rect, const Choice& choice) {
    const Theme& theme = frame.theme;
    const Pressable body = pressable(frame, rect, choice.title, {.enabled = choice.enabled});
    if (choice.selected) frame.paint.outline(rect.inset(1), theme.accent, control_radius, 2);
    Rect inside = rect.inset(12, 8);
    inside.cut_left(std::max(0.0F, choice.picture_width - 10));
    frame.paint.text(inside.cut_top(22), choice.title, Font::label,
                     choice.selected ? theme.accent : body.ink);
    if (!choice.footnote.empty()) {
        frame.paint.text(inside.cut_bottom(18), choice.footnote, Font::caption,
                         choice.enabled ? theme.text : body.ink);
    }
    frame.paint.paragraph(inside, choice.about, Font::caption, choice.enabled ? theme.muted : body.ink);
    return body.clicked;
}

Rect card(const Frame& frame, Rect rect) {
    frame.paint.fill(rect, frame.theme.card, card_radius);
    if (frame.theme.has_outlines) frame.paint.outline(rect, frame.theme.line, card_radius, 1);
    return rect.inset(20, 12);
}

void pill(const Frame& frame, Rect& row, std::string_view label, Colour colour) {
    const float width = frame.paint.width_of(label, Font::caption_bold) + 26;
    const Rect body = row.cut_right(width, 8).centred(width, 26);
    frame.paint.fill(body, faded(colour, 0.16F), body.h / 2);
    frame.paint.text(body, label, Font::caption_bold, colour, Align::centre);
}

Rect field(const Frame& frame, Rect& area, std::string_view caption, float height) {
    frame.paint.text(area.cut_top(20, 3), caption, Font::caption, frame.theme.muted);
    return area.cut_top(height, gap);
}

Rect cut_side_panel(Rect& area, float least_width, float height) {
    constexpr float margin = 24;
    constexpr float buttons = 66;
    if (area.h > area.w * 1.1F) return area.cut_bottom(height, margin);
    const float board = std::min(area.h - buttons, area.w - margin - least_width);
    const float width = std::min(area.w - margin - board, 680.0F);
    area = area.centred(board + margin + width, area.h);
    return area.cut_right(width, margin);
}

void draw_figure(const Frame& frame, Rect rect, std::string_view caption, const std::string& value,
                 Font font) {
    frame.paint.text(rect.cut_top(24), caption, Font::caption, frame.theme.muted);
    for (const Font smaller : {Font::headline, Font::title}) {
        if (frame.paint.width_of(value, font) > rect.w - 8) font = smaller;
    }
    frame.paint.text(rect, value, font, frame.theme.text);
}

void draw_stars(const Frame& frame, Rect rect, int earned) {
    for (int star = 0; star < 3; ++star) {
        const Point centre = rect.column(star, 3).centre();
        std::array<Point, 12> rim;
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const float angle = real(i) * std::numbers::pi_v<float> / 5;
            rim[i] =
                centre + Point{std::sin(angle), -std::cos(angle)} * (rect.h * (i % 2 == 0 ? 0.47F : 0.22F));
        }
        for (std::size_t tip = 2; tip < rim.size() && star < earned; tip += 2)
            frame.paint.polygon(std::array{rim[tip], rim[(tip + 3) % 10], rim[(tip + 7) % 10]},
                                frame.theme.accent);
        frame.paint.polyline(rim, star < earned ? frame.theme.accent : frame.theme.muted,
                             std::max(1.0F, rect.h / 24));
    }
}

void progress_bar(const Frame& frame, Rect rect, double done) {
    frame.paint.fill(rect, frame.theme.line, rect.h / 2);
    frame.paint.fill(rect.cut_left(rect.w * real(std::clamp(done, 0.0, 1.0))), frame.theme.accent,
                     rect.h / 2);
}

}  // namespace tilewise::ui
