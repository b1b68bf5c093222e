#include "game/model/play/splits.h"

#include <numeric>

#include <fmt/format.h>

#include "solver/search/human/human.h"
#include "solver/search/human/stage.h"

namespace tilewise {
namespace {

/// The edges that the next part takes off what is left; none if it is the last.
Moves edges_of_part(const Region& region, const Board& goal, Splitting splitting) {
    Moves edges;
    if (region.size.height > 2) edges.push_back(region.row_edge(goal));
    if (splitting == Splitting::fringes && region.size.width > 2) edges.push_back(region.column_edge(goal));
    return edges;
}

int solver_moves_for(Board board, const Board& goal, Region region, const Moves& edges) {
    if (edges.empty()) return static_cast<int>(solve_like_a_human(board, goal).size());
    Walk walk{std::move(board)};
    for (const Move edge : edges) {
        while (const std::optional<Stage> stage = stage_on_edge(walk.board, goal, region, edge))
            walk.play(stage->moves);
        region = region.without(edge);
    }
    return static_cast<int>(walk.moves.size());
}

}  // namespace

std::vector<Split> splits_of(const Puzzle& puzzle, const Moves& moves, const std::vector<double>& pauses,
                             Splitting splitting) {
    const Board& goal = puzzle.goal;
    std::vector<Split> splits;
    std::vector<int> settled;
    Board board = puzzle.start;
    Region region{.size = goal.size()};
    int made = 0;
    for (bool is_last = false; !is_last;) {
        const Moves edges = edges_of_part(region, goal, splitting);
        is_last = edges.empty();
        const char* const kind = splitting == Splitting::rows ? "Row" : "Fringe";
        Split split{.name = is_last ? "The rest" : fmt::format("{} {}", kind, splits.size() + 1),
                    .solver_moves = solver_moves_for(board, goal, region, edges)};
        for (const Move edge : edges) {
            std::ranges::copy(region.edge_cells(goal.size(), edge), std::back_inserter(settled));
            region = region.without(edge);
        }
        const auto is_done = [&] {
            return !is_last &&
                   std::ranges::all_of(settled, [&](int cell) { return board[cell] == goal[cell]; });
        };
        const int first = made;
        while (made < std::ssize(moves) && !is_done()) board.slide(moves[made++]);
        split.moves = made - first;
        if (!pauses.empty())
            split.seconds = std::accumulate(pauses.begin() + first, pauses.begin() + made, 0.0);
        splits.push_back(std::move(split));
    }
    return splits;
}

void Splitter::update(const Game& game, Splitting splitting) {
    if (!game.is_finished() || game.kind().traits.is_series) return splits_.forget();
    const auto work = [moves = Moves(game.played().begin(), game.played().end()), pauses = game.pauses()](
                          const auto& question, const std::stop_token&) {
        return splits_of(std::get<Puzzle>(question), moves, pauses, std::get<Splitting>(question));
    };
    splits_.ask({game.puzzle(), game.edition(), splitting}, work);
}

}  // namespace tilewise
