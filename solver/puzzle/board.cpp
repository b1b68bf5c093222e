#include "solver/puzzle/board.h"

#include <cassert>

#include "solver/support/random.h"

namespace tilewise {
namespace {

std::uint64_t hash_of(Tile tile, int cell) {
    return scatter(static_cast<std::uint64_t>(tile) * max_cells + cell + 1);
}

std::string name_of(std::ptrdiff_t tile, std::string_view prefix) {
    return tile == blank_tile ? "the blank" : fmt::format("{}{}", prefix, tile);
}

}  // namespace

Expected<Size> checked_size(Size size) {
    if (size.is_playable()) return size;
    return failure("a board of {0}x{1} is too {2}: each side is from {3} to {4}", size.width, size.height,
                   std::max(size.width, size.height) > max_side ? "large" : "small", min_side, max_side);
}

Expected<Board> Board::checked(Size size, std::span<const int> tiles) {
    if (const auto fits = checked_size(size); !fits) return tl::unexpected(fits.error());
    if (std::ssize(tiles) != size.cells()) {
        return failure("a {}x{} board has {} cells, not {}", size.width, size.height, size.cells(),
                       tiles.size());
    }
    const auto in_range = [&](int tile) { return tile >= 0 && tile < size.cells(); };
    std::vector<int> seen(size.cells());
    for (const int tile : tiles) {
        if (in_range(tile)) ++seen[tile];
    }
    const auto missing = std::ranges::find(seen, 0);
    if (missing == seen.end()) return Board(size, {tiles.begin(), tiles.end()});

    const std::string absent = name_of(missing - seen.begin(), "");
    if (const auto stray = std::ranges::find_if_not(tiles, in_range); stray != tiles.end()) {
        return failure("a {}x{} board has tiles 1 to {}, not {}, and {} is missing", size.width, size.height,
                       size.cells() - 1, *stray, absent);
    }
    const auto repeated = std::ranges::max_element(seen);
    return failure("{} appears {} and {} is missing", name_of(repeated - seen.begin(), "tile "),
                   *repeated == 2 ? "twice" : fmt::format("{} times", *repeated), absent);
}

Board::Board(Size size, std::vector<Tile> tiles) : size_(size), tiles_(std::move(tiles)) {
    assert(size_.is_playable() && std::ssize(tiles_) == size_.cells());
    for (int cell = 0; cell < size_.cells(); ++cell) {
        assert(tiles_[cell] < size_.cells());
        hash_ ^= hash_of(tiles_[cell], cell);
        if (tiles_[cell] == blank_tile) blank_ = cell;
    }
}

std::vector<int> Board::cells_by_tile() const {
    std::vector<int> cells(tiles_.size());
    for (int cell = 0; cell < size_.cells(); ++cell) cells[tiles_[cell]] = cell;
    return cells;
}

Moves Board::legal_moves() const {
    Moves moves;
    for (const Move move : all_moves) {
        if (can_slide(move)) moves.push_back(move);
    }
    return moves;
}

Moves Board::run_to(int cell) const {
    const int rows = size_.row(cell) - size_.row(blank_);
    const int columns = size_.column(cell) - size_.column(blank_);
    Moves run;
    if (columns == 0) run.assign(std::abs(rows), rows < 0 ? Move::up : Move::down);
    if (rows == 0) run.assign(std::abs(columns), columns < 0 ? Move::left : Move::right);
    return run;
}

Board Board::after(Move move) const {
    return after(std::span(&move, 1));
}

Board Board::after(std::span<const Move> moves) const {
    Board board = *this;
    for (const Move move : moves) board.slide(move);
    return board;
}

void Board::swap_cells(int first, int second) {
    assert(std::min(first, second) >= 0 && std::max(first, second) < size_.cells());
    std::swap(tiles_[first], tiles_[second]);
    for (const int cell : {first, second}) {
        hash_ ^= hash_of(tiles_[first], cell) ^ hash_of(tiles_[second], cell);
        if (tiles_[cell] == blank_tile) blank_ = cell;
    }
}

std::vector<Tile> tiles_moved(Board board, std::span<const Move> moves) {
    std::vector<Tile> tiles;
    tiles.reserve(moves.size());
    for (const Move move : moves) {
        tiles.push_back(board.tile_moved_by(move));
        board.slide(move);
    }
    return tiles;
}

}  // namespace tilewise
