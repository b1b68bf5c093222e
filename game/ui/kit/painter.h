#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "game/platform/fonts.h"
#include "game/platform/tile_art.h"
#include "game/ui/kit/rect.h"
#include "game/ui/kit/theme.h"

namespace tilewise::ui {

enum class Align { left, centre, right };

/// Draws in layout units on the current ImGui window, snapped to pixels. Text is never a format string.
class Painter {
public:
    Painter(Fonts& fonts, TileArt& art) : fonts_(fonts), art_(art) {}

    float scale() const { return scale_; }
    void set_scale(float scale) { scale_ = scale; }
    ImVec2 to_pixels(Point point) const;
    Point to_units(ImVec2 pixels) const { return {pixels.x / scale_, pixels.y / scale_}; }

    void fill(Rect rect, Colour colour, float radius = 0) const;
    void outline(Rect rect, Colour colour, float radius, float thickness) const;
    void line(Point from, Point to, Colour colour, float thickness = 1) const;
    void polyline(std::span<const Point> points, Colour colour, float thickness) const;
    void disc(Point centre, float radius, Colour colour) const;
    void polygon(std::span<const Point> clockwise, Colour colour) const;

    /// A stroke with round ends and corners.
    void stroke(std::initializer_list<Point> points, Colour colour, float thickness) const;

    /// A "v" that points along a unit direction.
    void chevron(Point centre, Point direction, float half_width, Colour colour, float thickness) const;

    /// One line, centred in the rectangle's height, ending in an ellipsis if it is too long.
    void text(Rect rect, std::string_view words, Font font, Colour colour, Align align = Align::left) const;

    /// Wrapped text from the rectangle's top, as many lines as fit. Returns the height that it took.
    float paragraph(Rect rect, std::string_view words, Font font, Colour colour,
                    Align align = Align::left) const;

    /// For text that ImGui draws itself.
    void expect(std::string_view words) const { fonts_.expect(words); }

    float width_of(std::string_view words, Font font) const;
    float height_of(std::string_view words, Font font, float width) const;
    float line_height(Font font) const { return line_height(*fonts_[font]); }

    /// A part of a texture, given in shares of the whole.
    void image(Rect rect, SDL_Texture* texture, Rect part, float radius = 0,
               Colour tint = IM_COL32_WHITE) const;

    /// These two use cached textures, which is what keeps 400 tiles cheap without a GPU.
    void rounded_square(Point corner, float side, float radius, Colour colour, float shorter_by = 0) const;
    void number(Point centre, int value, float em, Colour colour) const;

    /// Clips all drawing while it lives.
    class Clip {
    public:
        Clip(const Painter& painter, Rect rect);
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;
        ~Clip() { ImGui::PopClipRect(); }
    };

private:
    float line_height(const ImFont& face) const { return face.FontSize * 1.14F / scale_; }
    float width_of(std::string_view words, const ImFont& face) const;
    void write(Rect rect, std::string_view words, const ImFont& face, Colour colour, Align align) const;
    std::vector<std::string_view> wrap(std::string_view words, const ImFont& face, float width) const;

    Fonts& fonts_;
    TileArt& art_;
    float scale_ = 1;
};

}  // namespace tilewise::ui
