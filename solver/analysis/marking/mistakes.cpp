#include "solver/analysis/marking/mistakes.h"

#include <fmt/ranges.h>

#include "solver/analysis/classroom/expansions.h"
#include "solver/analysis/marking/following.h"
#include "solver/puzzle/goal.h"
#include "solver/reading/cells.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

/// What a tile in a cell adds, given its home.
using TileTerm = int (*)(Size size, int cell, int home);

class SumOverTiles final : public Heuristic {
public:
    SumOverTiles(const Board& goal, TileTerm term, bool counts_blank)
        : size_(goal.size()), homes_(goal.cells_by_tile()), term_(term), counts_blank_(counts_blank) {}

    double estimate(Cells cells) const override {
        int sum = 0;
        for (int cell = 0; cell < size_.cells(); ++cell) sum += term_at(cells, cell);
        return sum;
    }
    // A move can change it by more than the buckets of a search allow for.
    bool counts_moves() const override { return false; }

    Working explain(const Board& board) const override {
        Working working;
        for (int cell = 0; cell < size_.cells(); ++cell) {
            if (const int term = term_at(board.tiles(), cell); term > 0)
                working.notes.push_back({.cell = cell, .text = fmt::format("+{}", term)});
        }
        return working;
    }

private:
    int term_at(Cells cells, int cell) const {
        return cells[cell] != blank_tile || counts_blank_ ? term_(size_, cell, homes_[cells[cell]]) : 0;
    }

    Size size_;
    std::vector<int> homes_;
    TileTerm term_;
    bool counts_blank_;
};

Method with_strategy(Method method, std::string_view id) {
    method.heuristic = method.heuristic_in_use();
    method.parameters.repeats = method.as_followed().parameters.repeats;
    method.strategy = find_strategy(id);
    return method;
}

std::string measures_to(const NamedGoal& goal) {
    static_assert(named_goals.size() == 3);
    if (goal.id == "spiral") return tr("Your h measures to the spiral goal");
    return goal.id == "blank-first" ? tr("Your h measures to the blank-first goal")
                                    : tr("Your h measures to the standard goal");
}

}  // namespace

std::vector<ClassicMistake> mistakes_in(const Method& method, const Board& goal) {
    const HeuristicChoice used = method.heuristic_in_use();
    if (!used) return {};
    std::vector<ClassicMistake> mistakes;
    const auto add_sum = [&](Phrase id, const std::string& name, TileTerm term, bool counts_blank) {
        mistakes.push_back({id, name,
                            with_estimate(method, std::make_shared<SumOverTiles>(goal, term, counts_blank)),
                            true, counts_blank});
    };
    const TileTerm steps = [](Size size, int cell, int home) { return size.steps(cell, home); };
    const TileTerm is_away = [](Size, int cell, int home) { return cell != home ? 1 : 0; };
    if (used->id == "manhattan" || used->id == "misplaced")
        add_sum(phrase_in("a mistake, in a narrow column", "blank-counted"), tr("Your h counts the blank"),
                used->id == "manhattan" ? steps : is_away, true);

    const Procedure& procedure = *method.strategy->procedure;
    if (procedure.is_sorted && procedure.score != Procedure::Score::estimate)
        mistakes.push_back({phrase_in("a mistake, in a narrow column", "greedy"),
                            tr("Your program orders OPEN by h alone"), with_strategy(method, "greedy"), false,
                            true});
    if (procedure.is_sorted)
        mistakes.push_back({phrase_in("a mistake, in a narrow column", "no-heuristic"),
                            tr("Your program orders OPEN by g alone"), with_strategy(method, "ucs")});

    for (const HeuristicInfo* other : heuristics_for(goal.size())) {
        if (used == other || other->needs_tables) continue;
        mistakes.push_back(
            {phrase_in("a mistake, in a narrow column", "other-heuristic"),
             // Translators: both are names of heuristics.
             tr("Your h is {used}, not {expected}", {{"used", other->label}, {"expected", used->label}}),
             with_estimate(method, other->make(goal, {})), true, false, other});
    }
    for (const NamedGoal& named : named_goals) {
        const Board other = named.make(goal.size());
        if (other == goal || used->by_hand.empty()) continue;
        mistakes.push_back({phrase_in("a mistake, in a narrow column", "other-goal"), measures_to(named),
                            with_estimate(method, used->make(other, {})), true});
    }
    if (used->id == "manhattan") {
        add_sum(
            phrase_in("a mistake, in a narrow column", "flat-distance"),
            tr("Your h takes a tile's distance along the flat list, not in rows and columns"),
            [](Size, int cell, int home) { return std::abs(cell - home); }, false);
    }
    return mistakes;
}

bool reveals_mistakes(const Board& start, const Board& goal, const Method& method,
                      std::span<const ClassicMistake> mistakes, const SearchContext& context) {
    std::vector<Board> boards;
    watch_expansions(start, goal, method, context, [&](Cells cells, NodeValues) {
        boards.emplace_back(goal.size(), std::vector(cells.begin(), cells.end()));
        return true;
    });
    Steps steps{start, goal};
    for (const Board& board : boards) steps.boards.push_back(&board);
    return std::ranges::none_of(mistakes, [&](const ClassicMistake& mistake) {
        return mistake.should_be_revealed && follow(steps, mistake.method, context).gives_all;
    });
}

std::string worked_sum(const Heuristic& heuristic, const Board& board) {
    std::vector<std::string> terms;
    double sum = 0;
    for (const Working::Note& note : heuristic.explain(board).notes) {
        const std::optional<int> term =
            note.text.starts_with('+') ? number_in(note.text.substr(1)) : std::nullopt;
        if (!term) return "";
        sum += *term;
        terms.push_back(board[note.cell] == blank_tile
                            // Translators: what the blank adds to a sum.
                            ? tr("{number} (the blank)", {{"number", *term}})
                            // Translators: what a tile adds to a sum.
                            : tr("{number} (tile {tile})", {{"number", *term}, {"tile", board[note.cell]}}));
    }
    if (terms.empty() || sum != heuristic.estimate(board.tiles())) return "";
    return fmt::format("{} = {}", fmt::join(terms, " + "), value_text(sum));
}

}  // namespace tilewise
