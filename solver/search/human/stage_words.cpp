#include "solver/search/human/stage_words.h"

#include "solver/puzzle/notation.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

std::string run_text(Move move, int times) {
    const std::string_view way = tile_direction(move);
    if (times == 1) return std::string(way);
    // Translators: {way} is up, down, left or right. It is one of the {ways} that a tile goes.
    if (times == 2) return tr("{way} twice", {{"way", way}});
    return tr_count("{way} {n} time", "{way} {n} times", times, {{"way", way}});
}

/// "3 goes up twice and left."
std::string route_text(int tile, const std::vector<int>& route, Size size) {
    std::vector<std::pair<Move, int>> runs;
    for (std::size_t at = 1; at < route.size(); ++at) {
        const Move move = opposite(*size.move_between(route[at - 1], route[at]));
        if (runs.empty() || runs.back().first != move) runs.emplace_back(move, 0);
        ++runs.back().second;
    }
    constexpr std::size_t most_told = 4;
    if (runs.size() > most_told) return tr("{tile} goes along the line shown.", {{"tile", tile}});
    std::vector<std::string> parts;
    parts.reserve(runs.size());
    for (const auto& [move, times] : runs) parts.push_back(run_text(move, times));
    // Translators: {ways} is a list such as "up twice and left".
    return tr("{tile} goes {ways}.", {{"tile", tile}, {"ways", listed(parts)}});
}

/// "Slide 5, 8 and 3 in that order."
std::string sequence_text(const Stage& stage, const Board& board, Numbering numbering) {
    std::vector<std::string> tiles;
    for (const Tile tile : tiles_moved(board, stage.moves))
        tiles.push_back(std::to_string(numbering.number_on(tile)));
    if (tiles.size() <= 1) return tr("Slide {tile}.", {{"tile", listed(tiles)}});
    return tr("Slide {tiles}, in that order.", {{"tiles", listed(tiles)}});
}

Phrase aim_behind(Move edge) {
    switch (edge) {
        // Translators: {first} and {second} are the numbers on the two tiles that end a row or a column.
        case Move::up: return phrase("Bring {second} just under {first}");
        case Move::down: return phrase("Bring {second} just above {first}");
        case Move::left: return phrase("Bring {second} just right of {first}");
        case Move::right: break;
    }
    return phrase("Bring {second} just left of {first}");
}

Phrase method_on(Move edge) {
    switch (edge) {
        case Move::up: return phrase("Build rows from the top, until two are left.");
        case Move::down: return phrase("Build rows from the bottom, until two are left.");
        case Move::left: return phrase("With two rows left, build columns from the left.");
        case Move::right: break;
    }
    return phrase("With two rows left, build columns from the right.");
}

/// What is said of a row, or of a column.
struct LineWords {
    Phrase name;
    Phrase first_tile;
    Phrase next_tile;
    Phrase why_first_waits;
    Phrase why_second_follows;
    Phrase turn_in;
    Phrase bring_to_end;
    Phrase is_shut_in;
    Phrase would_be_shut_in;
    Phrase free_and_bring_to_end;
    Phrase free_and_bring_to_corner;
};

constexpr LineWords row_words{
    phrase("Row {number}"),
    // Translators: "it" is the tile that the player is to bring home.
    phrase("It is the first tile of this row."), phrase("It is the next tile of this row."),
    // Translators: {first} and {second} are the numbers on the two tiles that end the row.
    phrase("{first} and {second} end this row, and must go in together. So {first} first waits in {second}'s "
           "place."),
    phrase("Leave {first} where it is. Once {second} is behind it, the two can turn into the row."),
    // Translators: the two tiles go round a corner, and so enter the row.
    phrase("Turn {first} and {second} into the row"), phrase("Bring {first} to the end of the row"),
    phrase("With {first} at the end of the row, {second} is shut in beside it."),
    phrase("With {first} at the end of the row, {second} would be shut in beside it."),
    phrase("Lead {second} two squares out of the row, then bring {first} to the end of the row."),
    phrase("Lead {second} two squares out of the row, then bring {first} to the corner.")};

constexpr LineWords column_words{
    phrase("Column {number}"),
    // Translators: "it" is the tile that the player is to bring home.
    phrase("It is the first tile of this column."), phrase("It is the next tile of this column."),
    // Translators: {first} and {second} are the numbers on the two tiles that end the column.
    phrase("{first} and {second} end this column, and must go in together. So {first} first waits in "
           "{second}'s place."),
    phrase("Leave {first} where it is. Once {second} is behind it, the two can turn into the column."),
    // Translators: the two tiles go round a corner, and so enter the column.
    phrase("Turn {first} and {second} into the column"), phrase("Bring {first} to the end of the column"),
    phrase("With {first} at the end of the column, {second} is shut in beside it."),
    phrase("With {first} at the end of the column, {second} would be shut in beside it."),
    phrase("Lead {second} two squares out of the column, then bring {first} to the end of the column."),
    phrase("Lead {second} two squares out of the column, then bring {first} to the corner.")};

}  // namespace

StageWords words_for(const Stage& stage, const Board& board, const Board& goal, Numbering numbering) {
    const auto moved = [&](std::size_t index) -> int { return numbering.number_on(stage.tiles[index]); };
    if (stage.kind == Stage::Kind::last_block) {
        return {tr("The last block"),
                // Translators: three tiles go round a 2×2 square.
                tr("Turn {first}, {second} and {third} into place",
                   {{"first", moved(0)}, {"second", moved(1)}, {"third", moved(2)}}),
                tr("Three tiles in a square can only go round. Keep going the same way until they are home."),
                sequence_text(stage, board, numbering), tr("One square is left, and a cycle finishes it.")};
    }
    const Size size = board.size();
    const bool is_row = is_vertical(stage.edge);
    const LineWords& line = is_row ? row_words : column_words;
    const int last = stage.line.back();
    const int pocket = stage.line[stage.line.size() - 2];
    const int first = numbering.number_on(goal[pocket]);
    const int second = numbering.number_on(goal[last]);
    const auto of_pair = [&](Phrase sentence) { return sentence({{"first", first}, {"second", second}}); };
    const bool ends_in_corner = size.neighbour(last, stage.edge) == no_cell;

    StageWords words{
        line.name({{"number", 1 + (is_row ? size.row(stage.line[0]) : size.column(stage.line[0]))}})};
    words.method = method_on(stage.edge).text();
    words.route = sentences({route_text(moved(0), route_of(stage, board), size),
                             tr("Before each step, walk the gap round to the square ahead of the tile.")});
    switch (stage.kind) {
        case Stage::Kind::first_of_pair:
            words.aim = of_pair(ends_in_corner ? phrase("Bring {first} to the corner") : line.bring_to_end);
            words.reason = of_pair(line.why_first_waits);
            break;
        case Stage::Kind::second_of_pair:
            words.aim = of_pair(aim_behind(stage.edge));
            words.reason = of_pair(line.why_second_follows);
            break;
        case Stage::Kind::turn_in:
            words.aim = of_pair(line.turn_in);
            words.reason =
                sentences({board[pocket] == goal[last]
                               ? tr("This is the mirror image of the usual shape, and works as well.")
                               : "",
                           tr("Bring the gap to the front of the pair, and they follow each other home.")});
            words.route = sequence_text(stage, board, numbering);
            break;
        case Stage::Kind::out_of_the_pocket: {
            const bool is_shut_in = board[last] == goal[pocket] && board[pocket] == goal[last];
            const Phrase at_corner =
                is_shut_in ? phrase("With {first} at the corner, {second} is shut in beside it.")
                           : phrase("With {first} at the corner, {second} would be shut in beside it.");
            const Phrase at_end = is_shut_in ? line.is_shut_in : line.would_be_shut_in;
            words.aim = of_pair(phrase("Get {second} out of {first}'s way"));
            words.reason = sentences(
                {of_pair(ends_in_corner ? at_corner : at_end),
                 of_pair(ends_in_corner ? line.free_and_bring_to_corner : line.free_and_bring_to_end)});
            words.route = sequence_text(stage, board, numbering);
            break;
        }
        default:
            words.aim = tr("Bring {tile} home", {{"tile", moved(0)}});
            words.reason = sentences({stage.cells[0] == stage.line[0] ? line.first_tile : line.next_tile,
                                      std::ranges::count(stage.locked, true) > 0
                                          ? tr("Leave the locked tiles alone; the rest may go anywhere.")
                                          : tr("The other tiles may go anywhere.")});
    }
    return words;
}

}  // namespace tilewise
