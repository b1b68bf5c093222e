#include "game/ui/my_puzzle/my_puzzle_screen.h"

namespace tilewise::ui {
namespace {

std::string name_of_cell(const TappedBoard& board, int cell) {
    const int tile = board.cells[cell];
    if (tile == Draft::unknown)
        return tr("Row {row}, column {column}",
                  {{"row", board.size.row(cell) + 1}, {"column", board.size.column(cell) + 1}});
    return cell_name(board.numbering.number_on(static_cast<Tile>(tile)));
}

/// The squares show whether the size and the corners are right.
void draw_uncut(const Frame& frame, const BoardLayout& layout, const Picture& picture, Size size) {
    draw_whole_picture(frame, layout, picture);
    for (int cell = 0; cell < size.cells(); ++cell)
        frame.paint.outline(layout.square(cell), frame.theme.accent, layout.radius(), 2);
}

void draw_cells(const Frame& frame, const BoardLayout& layout, const TappedBoard& board) {
    const std::optional<Picture> picture = frame.gallery.show(board.pieces);
    if (picture && !board.whole_at) return draw_uncut(frame, layout, *picture, board.size);
    std::vector<TileSprite> sprites;
    for (int cell = 0; cell < board.size.cells(); ++cell) {
        const int tile = board.cells[cell];
        if (tile == Draft::unknown) {
            frame.paint.fill(layout.square(cell), frame.theme.control, layout.radius());
        } else if (tile != blank_tile) {
            sprites.push_back({board.numbering.number_on(static_cast<Tile>(tile)),
                               BoardLayout::position_of(board.size, cell), frame.theme.tile});
        }
    }
    if (picture) {
        draw_picture_tiles(frame, layout, *picture, board.whole_at.value(), sprites, false);
    } else {
        draw_tiles(frame, layout, sprites, board.size.cells());
    }
}

void draw_cell_marks(const Frame& frame, const BoardLayout& layout, const TappedBoard& board) {
    const float thickness = std::max(2.5F, layout.side() * 0.055F);
    for (const int cell : board.doubtful) {
        const Rect square = layout.square(cell);
        frame.paint.outline(square, frame.theme.bad, layout.radius(), thickness);
        // So that it is not told by its colour alone.
        frame.paint.disc({square.right() - 2.4F * thickness, square.y + 2.4F * thickness}, 1.1F * thickness,
                         frame.theme.bad);
    }
    if (board.picked == no_cell) return;
    const Rect square = layout.square(board.picked);
    frame.paint.outline(square, frame.theme.accent, layout.radius(), thickness);
    if (!board.typed.empty())
        frame.paint.number(square.centre(), std::stoi(board.typed), layout.side() * 0.45F,
                           frame.theme.accent);
}

}  // namespace

Element tapped_board(TappedBoard board, Span side) {
    const CanvasSize size = board_canvas(board.size, side);
    return canvas(size, [board = std::move(board)](Frame& frame, Rect room) {
        const BoardLayout layout(room, board.size);
        draw_well(frame, layout);
        draw_cells(frame, layout, board);
        draw_cell_marks(frame, layout, board);
        if (!board.tap) return;
        frame.record.add({.role = Role::board, .label = tr("Your puzzle"), .rect = layout.frame()});
        for (int cell = 0; cell < board.size.cells(); ++cell) {
            const IdScope scope(cell);
            const bool is_doubtful = std::ranges::count(board.doubtful, cell) > 0;
            // Translators: told to a screen reader, of a tile that may have been misread.
            const Control control{Role::cell, name_of_cell(board, cell), is_doubtful ? tr("doubtful") : "",
                                  true, board.picked == cell};
            if (interact(frame, layout.square(cell), control).clicked) board.tap(cell)(frame);
        }
    });
}

Rect draw_photo(Frame& frame, Rect room, const SharedPixels& photo) {
    const float zoom = std::max(0.0F, std::min(room.w / real(photo->width), room.h / real(photo->height)));
    const Rect place = room.centred(real(photo->width) * zoom, real(photo->height) * zoom);
    if (const std::optional<Picture> picture = frame.gallery.show(photo))
        frame.paint.image(place, picture->texture, {0, 0, 1, 1}, control_radius);
    return place;
}

}  // namespace tilewise::ui
