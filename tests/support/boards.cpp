#include "tests/support/boards.h"

#include <unordered_set>

#include "solver/reading/read.h"

namespace tilewise {

void PrintTo(const Board& board, std::ostream* out) {
    *out << to_text(board);
}

Board board_of(std::string_view text) {
    return read_board(text).value();
}

Moves moves_of(std::string_view letters) {
    Moves moves;
    for (const char letter : letters) moves.push_back(all_moves.at(std::string_view("UDLR").find(letter)));
    return moves;
}

Method method_of(std::string_view strategy, std::string_view heuristic) {
    return {.strategy = find_strategy(strategy), .heuristic = find_heuristic(heuristic)};
}

Board any_board(Size size, Random& random) {
    const Board ordered = standard_goal(size);
    std::vector<Tile> tiles(ordered.tiles().begin(), ordered.tiles().end());
    random.shuffle<Tile>(tiles);
    return {size, tiles};
}

std::vector<Board> goals_of(Size size, Random& random) {
    return {standard_goal(size), blank_first_goal(size), spiral_goal(size), any_board(size, random)};
}

std::vector<std::pair<Board, int>> all_distances(const Board& goal) {
    std::vector<std::pair<Board, int>> found{{goal, 0}};
    std::unordered_set<std::uint64_t> seen{goal.hash()};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Move move : found[i].first.legal_moves()) {
            Board next = found[i].first.after(move);
            if (seen.insert(next.hash()).second) found.emplace_back(std::move(next), found[i].second + 1);
        }
    }
    return found;
}

bool reaches(Board board, const Moves& moves, const Board& goal) {
    for (const Move move : moves) {
        if (!board.can_slide(move)) return false;
        board.slide(move);
    }
    return board == goal;
}

}  // namespace tilewise
