#include "game/model/my_puzzle/draft.h"

#include <cassert>
#include <charconv>
#include <set>

#include "solver/reading/read.h"

namespace tilewise {
namespace {

/// The text with each whole number in it changed.
std::string with_numbers_changed(std::string_view text, const std::invocable<int> auto& change) {
    std::string changed;
    for (const char* at = text.data(); at != text.data() + text.size();) {
        std::uint16_t number = 0;
        const auto [end, fault] = std::from_chars(at, text.data() + text.size(), number);
        const char* const next = std::max(end, at + 1);
        changed += fault == std::errc() ? std::to_string(change(number)) : std::string(at, next);
        at = next;
    }
    return changed;
}

Expected<Draft> read_numbered(const std::string& text, const Draft& before, Numbering numbering) {
    Source source = Source::text(text);
    ProblemReader reader(source.stream(), before.size());
    const std::optional<Posed> posed = reader.next();
    if (!posed) return failure("there is no board");
    if (!posed->start.board) return tl::unexpected(posed->start.board.error());
    if (reader.next()) return failure("there is more than one board");
    const Board& board = *posed->start.board;
    if (numbering.left_out >= board.size().cells()) return failure("a number is too large");
    return posed->goal ? Draft(board, *posed->goal, numbering) : draft_after(before, board, numbering);
}

}  // namespace

Draft::Draft(Board goal, Numbering numbering)
    : goal_(std::move(goal)), numbering_(numbering), cells_(size().cells(), unknown) {}

Draft::Draft(const Board& board, Board goal, Numbering numbering) : Draft(std::move(goal), numbering) {
    assert(board.size() == size());
    for (int cell = 0; cell < size().cells(); ++cell) fill(cell, board[cell]);
    cursor_ = no_cell;
}

std::optional<Board> Draft::board() const {
    if (cursor_ != no_cell) return std::nullopt;
    return Board::checked(size(), cells_).value();
}

void Draft::fill(int cell, int tile) {
    cells_[cell] = tile;
    filled_.push_back(cell);
}

void Draft::empty(int cell) {
    cells_[cell] = unknown;
    std::erase(filled_, cell);
}

void Draft::move_on() {
    typed_.clear();
    const int cells = size().cells();
    if (std::ssize(filled_) == cells) return;
    while (cursor_ == no_cell || cells_[cursor_] != unknown) cursor_ = (cursor_ + 1) % cells;
    if (std::ssize(filled_) < cells - 1) return;
    Tile last = 0;
    while (has(last)) ++last;
    fill(std::exchange(cursor_, no_cell), last);
}

void Draft::point_at(int cell) {
    empty(cell);
    cursor_ = cell;
    typed_.clear();
}

void Draft::put(Tile tile) {
    if (cursor_ == no_cell || tile >= size().cells() || has(tile)) return;
    fill(cursor_, tile);
    move_on();
}

void Draft::erase() {
    if (!typed_.empty()) return typed_.pop_back();
    if (cursor_ == no_cell) empty(filled_.back());  // which filled itself in
    if (!filled_.empty()) point_at(filled_.back());
}

Expected<void> Draft::type(char digit) {
    if (cursor_ == no_cell) return {};
    typed_ += digit;
    for (Tile tile = 1; tile < size().cells(); ++tile) {
        const std::string number = std::to_string(numbering_.number_on(tile));
        if (number != typed_ && number.starts_with(typed_) && !has(tile)) return {};
    }
    return end_number();
}

Expected<void> Draft::end_number() {
    if (typed_.empty()) return {};
    const int number = std::stoi(std::exchange(typed_, ""));
    const auto tile = static_cast<Tile>(numbering_.tile_with(number));
    if (tile >= size().cells() || numbering_.number_on(tile) != number)
        return failure("This puzzle has no {tile}.", {{"tile", number}});
    if (has(tile))
        return tile == blank_tile ? failure("The gap is on the board already.")
                                  : failure("{tile} is on the board already.", {{"tile", number}});
    put(tile);
    return {};
}

Draft Draft::resized(Size to) const {
    Draft other(standard_goal(to));
    const bool all_fit =
        numbering_.number_on(static_cast<Tile>(std::max(0, std::ranges::max(cells_)))) < to.cells();
    for (const int tile : cells_) {
        // What is left of a larger board must not pass for a whole one.
        const bool would_complete = std::ssize(other.filled_) + 2 >= to.cells();
        if (tile == unknown || (would_complete && !all_fit)) break;
        other.put(numbering_.number_on(static_cast<Tile>(tile)));
    }
    return other;
}

void Draft::set_goal(Board goal, Numbering numbering) {
    assert(goal.size() == size());
    for (int cell = 0; cell < size().cells(); ++cell) {
        if (cells_[cell] == unknown) continue;
        const int number = numbering_.number_on(static_cast<Tile>(cells_[cell]));
        cells_[cell] = numbering.tile_with(number);
        if (cells_[cell] >= size().cells() || (number != 0 && number == numbering.left_out)) empty(cell);
    }
    goal_ = std::move(goal);
    numbering_ = numbering;
    move_on();
}

Draft draft_after(const Draft& before, const Board& board, Numbering numbering) {
    const Size size = board.size();
    if (size == before.size() && numbering == before.numbering()) return {board, before.goal(), numbering};
    return {board,
            goal_with_gap_at(size, numbering.left_out != 0 ? numbering.left_out - 1 : size.cells() - 1),
            numbering};
}

Expected<Draft> read_draft(const std::string& text, const Draft& before) {
    constexpr std::size_t most_letters = 20'000;
    if (text.size() > most_letters) return failure("this is too long to be one board");
    Expected<Draft> plain = read_numbered(text, before, {});
    if (plain) return plain;
    std::set<int> numbers;
    with_numbers_changed(text, [&](int number) { return *numbers.insert(number).first; });
    Numbering numbering{1};
    while (numbers.contains(numbering.left_out)) ++numbering.left_out;
    const std::string renumbered =
        with_numbers_changed(text, [&](int number) { return numbering.tile_with(number); });
    Expected<Draft> leaving_one_out = read_numbered(renumbered, before, numbering);
    return leaving_one_out ? leaving_one_out : plain;
}

}  // namespace tilewise
