#include "game/ui/kit/painter.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace tilewise::ui {
namespace {

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

}  // namespace

ImVec2 Painter::to_pixels(Point point) const {
    return {std::round(point.x * scale_), std::round(point.y * scale_)};
}

Painter::Clip::Clip(const Painter& painter, Rect rect) {
    ImGui::PushClipRect(painter.to_pixels(rect.corner()), painter.to_pixels({rect.right(), rect.bottom()}),
                        true);
}

void Painter::fill(Rect rect, Colour colour, float radius) const {
    if (rect.w <= 0 || rect.h <= 0) return;
    canvas().AddRectFilled(to_pixels(rect.corner()), to_pixels({rect.right(), rect.bottom()}), colour,
                           radius * scale_);
}

void Painter::outline(Rect rect, Colour colour, float radius, float thickness) const {
    canvas().AddRect(to_pixels(rect.corner()), to_pixels({rect.right(), rect.bottom()}), colour,
                     radius * scale_, 0, std::max(1.0F, thickness * scale_));
}

void Painter::line(Point from, Point to, Colour colour, float thickness) const {
    canvas().AddLine(to_pixels(from), to_pixels(to), colour, std::max(1.0F, thickness * scale_));
}

void Painter::polyline(std::span<const Point> points, Colour colour, float thickness) const {
    for (const Point point : points) canvas().PathLineTo({point.x * scale_, point.y * scale_});
    canvas().PathStroke(colour, 0, thickness * scale_);
}

void Painter::disc(Point centre, float radius, Colour colour) const {
    canvas().AddCircleFilled({centre.x * scale_, centre.y * scale_}, radius * scale_, colour,
                             radius * scale_ < 8 ? 14 : 40);
}

void Painter::polygon(std::span<const Point> clockwise, Colour colour) const {
    for (const Point point : clockwise) canvas().PathLineTo({point.x * scale_, point.y * scale_});
    canvas().PathFillConvex(colour);
}

void Painter::stroke(std::initializer_list<Point> points, Colour colour, float thickness) const {
    for (const Point* point = points.begin(); point != points.end(); ++point) {
        if (point + 1 != points.end()) polyline({point, 2}, colour, thickness);
        disc(*point, thickness / 2, colour);
    }
}

void Painter::chevron(Point centre, Point direction, float half_width, Colour colour, float thickness) const {
    const Point ahead = direction * (half_width / 2);
    const Point aside = Point{-direction.y, direction.x} * half_width;
    stroke({centre - ahead + aside, centre + ahead, centre - ahead - aside}, colour, thickness);
}

void Painter::image(Rect rect, SDL_Texture* texture, Rect part, float radius, Colour tint) const {
    // SDL drops the whole frame if one texture coordinate is a rounding error past the edge.
    const auto within = [](float x, float y) {
        return ImVec2{std::clamp(x, 0.0F, 1.0F), std::clamp(y, 0.0F, 1.0F)};
    };
    canvas().AddImageRounded(texture, to_pixels(rect.corner()), to_pixels({rect.right(), rect.bottom()}),
                             within(part.x, part.y), within(part.right(), part.bottom()), tint,
                             radius * scale_);
}

float Painter::width_of(std::string_view words, Font font) const {
    return width_of(words, *fonts_[font]);
}

float Painter::width_of(std::string_view words, const ImFont& face) const {
    if (words.empty()) return 0;
    return face.CalcTextSizeA(face.FontSize, FLT_MAX, 0, words.data(), words.data() + words.size()).x /
           scale_;
}

void Painter::text(Rect rect, std::string_view words, Font font, Colour colour, Align align) const {
    write(rect, words, width_of(words, font) <= rect.w + 1 ? *fonts_[font] : *fonts_.compact(font), colour,
          align);
}

void Painter::write(Rect rect, std::string_view words, const ImFont& face, Colour colour, Align align) const {
    if (words.empty()) return;
    fonts_.expect(words);
    std::string shortened;
    if (width_of(words, face) > rect.w + 1) {
        const char* end = nullptr;
        const float room = std::max(1.0F, (rect.w - width_of("…", face)) * scale_);
        face.CalcTextSizeA(face.FontSize, room, 0, words.data(), words.data() + words.size(), &end);
        words = shortened = std::string(words.substr(0, end - words.data())) + "…";
    }
    const float spare = rect.w - width_of(words, face);
    const Point at{rect.x + spare * real(static_cast<int>(align)) / 2,
                   rect.centre().y - face.FontSize / scale_ / 2};
    canvas().AddText(&face, face.FontSize, to_pixels(at), colour, words.data(), words.data() + words.size());
}

std::vector<std::string_view> Painter::wrap(std::string_view words, const ImFont& face, float width) const {
    // ImGui's own wrapping would break "181,440" after its comma.
    std::vector<std::string_view> lines;
    while (!words.empty()) {
        std::size_t end = std::min(words.find_first_of(" \n"), words.size());
        while (end < words.size() && words[end] != '\n') {
            const std::size_t further = std::min(words.find_first_of(" \n", end + 1), words.size());
            if (width_of(words.substr(0, further), face) > width) break;
            end = further;
        }
        lines.push_back(words.substr(0, end));
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return lines;
}

float Painter::height_of(std::string_view words, Font font, float width) const {
    return real(wrap(words, *fonts_[font], width).size()) * line_height(font);
}

float Painter::paragraph(Rect rect, std::string_view words, Font font, Colour colour, Align align) const {
    const float top = rect.y;
    const ImFont& face = height_of(words, font, rect.w) <= rect.h + 2 ? *fonts_[font] : *fonts_.compact(font);
    const float height = line_height(face);
    for (std::string_view part : wrap(words, face, rect.w)) {
        const bool is_last_that_fits = rect.h < 2 * height - 2;
        if (is_last_that_fits) part = words.substr(part.data() - words.data());
        write(rect.cut_top(height), part.substr(0, part.find('\n')), face, colour, align);
        if (is_last_that_fits) break;
    }
    return rect.y - top;
}

void Painter::rounded_square(Point corner, float side, float radius, Colour colour, float shorter_by) const {
    const float pixels = std::max(2.0F, std::round(side * scale_));
    const ImVec2 at = to_pixels(corner);
    SDL_Texture* texture = art_.rounded_square(static_cast<int>(pixels),
                                               static_cast<int>(std::min(radius * scale_, pixels / 2)));
    canvas().AddImage(texture, at, {at.x + pixels, at.y + pixels - std::round(shorter_by * scale_)}, {0, 0},
                      {1, 1}, colour);
}

void Painter::number(Point centre, int value, float em, Colour colour) const {
    const TileArt::Digits& digits = art_.digits(std::max(4, static_cast<int>(std::lround(em * scale_))));
    const std::string numerals = std::to_string(value);
    int width = 0;
    for (const char numeral : numerals) width += digits.advance[numeral - '0'];
    ImVec2 at{std::round(centre.x * scale_ - real(width) / 2),
              std::round(centre.y * scale_) - real(digits.middle)};
    for (const char numeral : numerals) {
        const float slot = real(numeral - '0');
        canvas().AddImage(digits.texture.get(), at,
                          {at.x + real(digits.slot_width), at.y + real(digits.height)}, {slot / 10, 0},
                          {(slot + 1) / 10, 1}, colour);
        at.x += real(digits.advance[numeral - '0']);
    }
}

}  // namespace tilewise::ui
