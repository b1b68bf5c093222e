#include "game/ui/board/board_marks.h"

#include <algorithm>

namespace tilewise::ui {

void draw_tile_ring(const Frame& frame, const BoardLayout& layout, Rect tile, Colour colour) {
    const float thickness = std::max(2.0F, layout.side() * 0.03F);
    frame.paint.outline(tile.inset(-thickness / 4, -thickness * 0.7F), colour, layout.radius() * 1.1F,
                        thickness);
}

void draw_move_arrow(const Frame& frame, const BoardLayout& layout, int blank, Move move, Colour colour) {
    const float side = layout.side();
    const float size = std::max(side * 0.11F, std::min(7.0F, side * 0.3F));
    const Point at = layout.square(blank).centre() - tile_heading(move) * (side * 0.4F - size * 0.7F);
    frame.paint.chevron(at, tile_heading(move), size, colour, std::max(2.0F, size * 0.38F));
}

void draw_cross(const Frame& frame, Rect tile, Colour colour) {
    const float size = std::max(3.0F, tile.w * 0.05F);
    const Point at{tile.right() - 3 * size, tile.y + 3 * size};
    frame.paint.disc(at, 2.1F * size, colour);
    for (const float lean : {-size, size})
        frame.paint.stroke({at + Point{lean, -size} * 0.8F, at + Point{-lean, size} * 0.8F}, frame.theme.well,
                           size * 0.45F);
}

void draw_lock(const Frame& frame, Rect tile, Colour colour) {
    if (tile.w < 44) return;
    const float size = std::max(7.0F, tile.w * 0.1F);
    const Rect body{tile.x + size * 0.8F, tile.y + size * 1.3F, size, size * 0.78F};
    frame.paint.outline({body.x + size * 0.17F, body.y - size * 0.52F, size * 0.66F, size}, colour,
                        size * 0.33F, size * 0.15F);
    frame.paint.fill(body, colour, size * 0.15F);
}

void draw_target(const Frame& frame, const BoardLayout& layout, int cell, Tile tile, bool label_below) {
    const Rect square = layout.square(cell);
    const float side = square.w;
    const float arm = side * 0.2F;
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Point at = square.centre() + corner * (side / 2);
        frame.paint.stroke({at - Point{corner.x * arm, 0}, at, at - Point{0, corner.y * arm}},
                           frame.theme.open, std::max(2.5F, side * 0.035F));
    }
    if (side < 70) return;
    const std::string label = tile == blank_tile ? "blank here" : fmt::format("{} here", tile);
    const Font font = side > 120 ? Font::label : Font::caption_bold;
    const Rect badge = Rect::around({square.centre().x, label_below ? square.bottom() - 14 : square.y + 14},
                                    frame.paint.width_of(label, font) + 18, 22);
    frame.paint.fill(badge, frame.theme.open, badge.h / 2);
    frame.paint.text(badge, label, font, frame.theme.well, Align::centre);
}

void draw_route(const Frame& frame, const BoardLayout& layout, std::span<const int> cells) {
    // An arrow across each gap, since a line through the squares would hide their numbers.
    const float side = layout.side();
    for (std::size_t step = 1; step < cells.size(); ++step) {
        const Point from = layout.square(cells[step - 1]).centre();
        const Point heading = (layout.square(cells[step]).centre() - from) * (1 / layout.pitch());
        const Point at = from + heading * (layout.pitch() / 2);
        const float radius = std::max(7.0F, side * 0.13F);
        frame.paint.disc(at, radius, frame.theme.open);
        frame.paint.chevron(at, heading, radius * 0.48F, frame.theme.well, std::max(1.8F, radius * 0.22F));
    }
}

void draw_path(const Frame& frame, const BoardLayout& layout, int blank, const Moves& moves) {
    const float radius = std::max(8.0F, layout.side() * 0.12F);
    // A cell that is met again has another spot, so that a path that crosses itself can be read.
    const auto spot = [&](int cell, std::ptrdiff_t earlier_visits) {
        return layout.square(cell).centre() + Point{earlier_visits == 0 ? 0.3F : -0.3F, 0.3F} * layout.side();
    };
    std::vector<int> cells{blank};
    std::vector<Point> points{spot(blank, 0)};
    for (const Move move : moves) {
        const int cell = layout.size().neighbour(cells.back(), move);
        points.push_back(spot(cell, std::ranges::count(cells, cell)));
        cells.push_back(cell);
    }
    for (std::size_t step = 1; step < points.size(); ++step) {
        frame.paint.stroke({points[step - 1], points[step]}, frame.theme.on_accent, radius * 0.7F);
        frame.paint.stroke({points[step - 1], points[step]}, frame.theme.accent, radius * 0.4F);
    }
    for (std::size_t step = 1; step < points.size(); ++step) {
        frame.paint.disc(points[step], radius + 1.5F, frame.theme.on_accent);
        frame.paint.disc(points[step], radius, frame.theme.accent);
        frame.paint.number(points[step], static_cast<int>(step), radius * 1.35F, frame.theme.on_accent);
    }
}

}  // namespace tilewise::ui
