#include "game/ui/board/board_marks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "solver/support/language/tr.h"
#include "solver/support/random.h"

namespace tilewise::ui {
namespace {

void draw_tile_ring(const Frame& frame, const BoardLayout& layout, Rect tile, Colour colour) {
    const float thickness = std::max(2.0F, layout.side() * 0.03F);
    frame.paint.outline(tile.inset(-thickness / 4, -thickness * 0.7F), colour, layout.radius() * 1.1F,
                        thickness);
}

/// In the blank's square, from the side that a move's tile comes from.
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

/// In the corner across from a picture's number, and on a disc so that it shows against any picture.
void draw_lock(const Frame& frame, Rect tile, const TileColours& colours) {
    if (tile.w < 44) return;
    const float size = std::max(7.0F, tile.w * 0.1F);
    const Rect body{tile.right() - size * 1.8F, tile.y + size * 1.15F, size, size * 0.78F};
    const Colour colour = faded(colours.number, 0.7F);
    frame.paint.disc({body.centre().x, body.y + size * 0.15F}, size, colours.face);
    frame.paint.outline({body.x + size * 0.17F, body.y - size * 0.52F, size * 0.66F, size}, colour,
                        size * 0.33F, size * 0.15F);
    frame.paint.fill(body, colour, size * 0.15F);
}

/// `label_drop` is how far below the middle its label stands, from -1 at the top to 1 at the foot.
void draw_target(const Frame& frame, const BoardLayout& layout, int cell, Tile tile, float label_drop) {
    const Rect square = layout.square(cell);
    const float side = square.w;
    const float arm = side * 0.2F;
    const float thickness = std::max(3.0F, side * 0.035F);
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Point at = square.centre() + corner * (side / 2);
        const Point across = at - Point{corner.x * arm, 0};
        const Point along = at - Point{0, corner.y * arm};
        // The rim sets it off from a picture.
        frame.paint.stroke({across, at, along}, frame.theme.well, thickness + 4);
        frame.paint.stroke({across, at, along}, frame.theme.open, thickness);
    }
    if (side < 70) return;
    // Translators: these mark the square that the gap or a tile is to be brought to. Room is tight.
    const std::string label = tile == blank_tile ? tr("gap here") : tr("{tile} here", {{"tile", tile}});
    const Font font = side > 120 ? Font::label : Font::caption_bold;
    const Rect badge = Rect::around(square.centre() + Point{0, label_drop * (side / 2 - 14)},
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

/// The way that the blank goes, with a number on each tile in the order that it slides.
void draw_path(const Frame& frame, const BoardLayout& layout, int blank, const std::vector<Moves>& pushes) {
    const float radius = std::max(8.0F, layout.side() * 0.12F);
    // A cell that is met again has another spot, so that a path that crosses itself can be read.
    const auto spot = [&](int cell, std::ptrdiff_t earlier_visits) {
        return layout.square(cell).centre() + Point{earlier_visits == 0 ? 0.3F : -0.3F, 0.3F} * layout.side();
    };
    std::vector<int> cells{blank};
    std::vector<Point> points{spot(blank, 0)};
    for (const Moves& push : pushes) {
        int cell = cells.back();
        for (const Move move : push) cell = layout.size().neighbour(cell, move);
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

void draw_advice(const Frame& frame, const BoardLayout& layout, const BoardScene& scene,
                 const SquareOf& square_of) {
    const Board& board = scene.board;
    const Theme& theme = frame.theme;
    std::vector<std::pair<Tile, int>> targets = scene.targets;
    if (const Stage* stage = scene.coach != nullptr ? scene.coach->stage() : nullptr) {
        for (int cell = 0; cell < board.size().cells(); ++cell) {
            if (stage->locked[cell])
                draw_lock(frame, square_of(board[cell]), tile_colours(frame, board.size(), cell, 1));
        }
        targets.clear();
        for (std::size_t i = 0; i < stage->tiles.size(); ++i)
            targets.emplace_back(stage->tiles[i], stage->cells[i]);
    }
    const std::vector<int> route =
        scene.coach != nullptr && scene.hints.empty() ? scene.coach->route() : std::vector<int>();
    const bool has_picture = scene.pieces || (scene.shows_picture && !frame.settings.picture.empty());
    for (const auto& [tile, cell] : targets) {
        const bool is_entered_from_above =
            std::ranges::count(route, board.size().neighbour(cell, Move::up)) > 0;
        const float edge = is_entered_from_above ? 1 : -1;
        // A picture has its number at the top, and a plain tile in the middle.
        if (board[cell] != tile) draw_target(frame, layout, cell, tile, has_picture ? 0.3F : edge);
    }
    if (!scene.mistake.empty()) {
        draw_tile_ring(frame, layout, square_of(tile_pushed_by(board, scene.mistake)), theme.bad);
        draw_cross(frame, square_of(tile_pushed_by(board, scene.mistake)), theme.bad);
    }
    for (const Move move : scene.hints) {
        draw_tile_ring(frame, layout, square_of(board.tile_moved_by(move)), theme.accent);
        if (scene.path.empty()) draw_move_arrow(frame, layout, board.blank(), move, theme.accent);
    }
    if (!scene.slide.empty()) {
        // A piece of a picture has no colour to change.
        for (const Tile tile :
             scene.pieces || scene.shows_picture ? tiles_moved(board, scene.slide) : std::vector<Tile>())
            frame.paint.outline(square_of(tile), theme.accent, layout.radius(),
                                std::max(3.0F, layout.side() * 0.06F));
        const float size = layout.side() * 0.2F;
        if (scene.path.empty())
            frame.paint.chevron(layout.square(board.blank()).centre(), tile_heading(scene.slide.front()),
                                size, theme.accent, std::max(2.0F, size * 0.38F));
    }
    draw_path(frame, layout, board.blank(), pushes_of(scene.path_metric, scene.path));
    draw_route(frame, layout, route);
}

constexpr double confetti_seconds = 2.6;

void draw_confetti(const Frame& frame, Rect area, float time) {
    constexpr int pieces = 110;
    Random random(1);
    const auto between = [&](float low, float high) {
        return low + (high - low) * real(random.below(1000)) / 1000;
    };
    const float opacity = std::min(1.0F, 2 * (real(confetti_seconds) - time));
    for (int piece = 0; piece < pieces; ++piece) {
        const float heading = between(0, 2 * std::numbers::pi_v<float>);
        const float reach = between(0.1F, 0.62F) * (1 - std::exp(-4.5F * time));
        const float fall = between(0.05F, 0.12F) * time * time;
        const Point at = area.centre() + Point{std::cos(heading) * reach * area.w,
                                               (std::sin(heading) * reach + fall - 0.12F) * area.h};
        const float turn = heading + time * between(-9, 9);
        const Point along = Point{std::cos(turn), std::sin(turn)} * between(4, 8);
        const Point across = Point{-along.y, along.x} * (0.15F + 0.45F * std::abs(std::sin(turn * 1.3F)));
        frame.paint.polygon(
            std::array{at - along - across, at + along - across, at + along + across, at - along + across},
            faded(piece % 4 == 0 ? frame.theme.accent : frame.theme.series_colour(piece % 6), opacity));
    }
}

}  // namespace

void draw_marks(const Frame& frame, const BoardLayout& layout, const BoardScene& scene,
                const SquareOf& square_of) {
    if (!scene.working) draw_advice(frame, layout, scene, square_of);
    for (const int cell : scene.ringed_cells)
        draw_tile_ring(frame, layout, square_of(scene.board[cell]), frame.theme.accent);
}

float wave_height(double seconds, Size size, int cell) {
    const double along = real(size.row(cell) + size.column(cell)) / real(size.width + size.height);
    const double phase = (seconds - 0.1 - 0.6 * along) / 0.45;
    return phase > 0 && phase < 1 ? real(std::sin(phase * std::numbers::pi)) : 0;
}

void draw_celebration(Frame& frame, Rect area, Rect blank, double seconds) {
    const float size = blank.w * 0.17F * real(std::clamp((seconds - 0.15) * 5, 0.0, 1.0));
    const Point at = blank.centre();
    if (size > 0) {
        frame.paint.stroke(
            {at + Point{-1, 0.05F} * size, at + Point{-0.3F, 0.75F} * size, at + Point{1.1F, -0.75F} * size},
            frame.theme.good, size * 0.36F);
    }
    if (seconds >= confetti_seconds) return;
    draw_confetti(frame, area, real(seconds));
    frame.keep_animating();
}

}  // namespace tilewise::ui
