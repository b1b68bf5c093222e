#include "solver/analysis/review/review.h"
#include "solver/cli/commands.h"
#include "solver/reading/move_reader.h"

namespace tilewise::cli {
namespace {

Json review_json(const Review& review, const Options& options) {
    const auto letter = [&](Move move) { return std::string(1, letter_of(move, options.notation)); };
    const Bounds shortest = review.distances.front();
    Json object{{"solved", review.is_solved()},
                {"length", review.length()},
                {"shortest", shortest.is_exact() ? Json(shortest.least) : Json()},
                {"exact", review.is_exact()},
                {"mistakes", Json::array()}};
    for (const Mistake& mistake : review.mistakes) {
        Json better = Json::array();
        for (const Move move : mistake.better) better.push_back(letter(move));
        object["mistakes"].push_back(
            {{"move", mistake.move}, {"played", letter(mistake.played)}, {"better", better}});
    }
    if (review.is_exact()) return object;
    object["lower_bound"] = shortest.least;
    object["savings"] = Json::array();
    for (const Saving& saving : review.savings) {
        object["savings"].push_back(
            {{"first", saving.from + 1},
             {"last", saving.to},
             {"shortcut", to_text(saving.shortcut, options.notation, options.with_counts)},
             {"saved", saving.moves_saved()}});
    }
    return object;
}

void print_review(const Review& review, Board board, const Moves& moves, const Options& options) {
    print_line(review.summary());
    for (const Saving& saving : review.savings) {
        print_line(
            fmt::format("  Moves {} to {} {}: {} saved.", saving.from + 1, saving.to,
                        saving.shortcut.empty()
                            ? "end where they began"
                            : "could be " + to_text(saving.shortcut, options.notation, options.with_counts),
                        saving.moves_saved()));
    }
    int made = 0;
    for (const Mistake& mistake : review.mistakes) {
        for (; made + 1 < mistake.move; ++made) board.slide(moves[made]);
        print_line(fmt::format("  Move {}: {} ({}). {}", mistake.move, instruction(board, mistake.played),
                               letter_of(mistake.played, options.notation), better_text(mistake, board)));
    }
}

}  // namespace

ExitCode run_review(const Options& options) {
    return for_each_board(options, [&](const Board& board, const Board& goal) -> Expected<ExitCode> {
        const Expected<Moves> moves = read_moves(options.moves, options.notation, board);
        if (!moves) return failure("--moves: {}", moves.error());
        Json object{{"board", to_text(board)}, {"goal", to_text(goal)}};
        if (const std::optional<Result> refused = refusal(board, goal, {})) {
            object.update({{"status", to_text(refused->status)}, {"message", refused->message}});
            if (options.json) {
                print_json(object);
            } else {
                print_line(refused->message);
            }
            return ExitCode::unsolved;
        }
        const Review review = review_game(board, goal, *moves, options.method, context_for(options));
        if (options.json) {
            object.update(review_json(review, options));
            print_json(object);
        } else {
            print_review(review, board, *moves, options);
        }
        return ExitCode::success;
    });
}

}  // namespace tilewise::cli
