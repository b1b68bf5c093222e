#include "solver/reading/read.h"

#include <algorithm>
#include <sstream>

#include "solver/support/words.h"

namespace tilewise {

Expected<Board> read_board(std::string_view text) {
    std::vector<int> tiles;
    if (text.size() == 9 && text.find_first_not_of("0123456789") == std::string_view::npos) {
        for (const char digit : text) tiles.push_back(digit - '0');
        return Board::checked({3, 3}, tiles);
    }
    std::istringstream rows{std::string(text)};
    Size size;
    for (std::string row; std::getline(rows, row, '/'); ++size.height) {
        std::istringstream numbers(row);
        int width = 0;
        for (int tile = 0; numbers >> tile; ++width) tiles.push_back(tile);
        if (!numbers.eof()) return failure("{} is not a row of numbers", excerpt(row));
        if (size.height > 0 && width != size.width) return failure("the rows differ in length");
        size.width = width;
    }
    return Board::checked(size, tiles);
}

Expected<GoalChoice> read_goal(std::string_view text) {
    for (const NamedGoal& named : named_goals) {
        if (named.id == text) return GoalChoice(named);
    }
    return read_board(text).map([](const Board& board) { return GoalChoice(board); });
}

}  // namespace tilewise
