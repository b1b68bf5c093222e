#include "solver/analysis/classroom/shortest_solutions.h"

#include "solver/tables/distance_table.h"

namespace tilewise {
namespace {

void add_solutions(const DistanceTable& table, const Board& board, Moves& path, ShortestSolutions& found) {
    if (table.distance(board) == 0 && ++found.count <= ShortestSolutions::most_listed)
        found.listed.push_back(path);
    for (const Move move : table.best_moves(board)) {
        path.push_back(move);
        add_solutions(table, board.after(move), path, found);
        path.pop_back();
    }
}

}  // namespace

ShortestSolutions all_shortest_solutions(const Board& start, const Board& goal) {
    ShortestSolutions found;
    Moves path;
    add_solutions(DistanceTable(goal), start, path, found);
    return found;
}

}  // namespace tilewise
