#include "solver/analysis/marking/diagnosis.h"

#include "solver/analysis/marking/mistakes.h"

namespace tilewise::logs {
namespace {

/// A long log is enough to tell a mistake even if its order of children and its ties are other than was set.
bool gives_steps(const Steps& steps, Method method, bool may_vary, const SearchContext& context) {
    if (!may_vary) return follow(steps, method, context).gives_all;
    method.parameters.order = all_moves;
    do {
        for (const Convention<Ties>& ties : tie_conventions) {
            method.parameters.ties = ties.value;
            if (follow(steps, method, context).gives_all) return true;
        }
    } while (std::ranges::next_permutation(method.parameters.order).found);
    return false;
}

/// Whether the values of one name, as a place in value_names, are a heuristic's.
bool gives_values(const Steps& steps, std::span<const StatedValues> stated, const Heuristic& heuristic,
                  std::size_t name = 1) {
    for (std::size_t at = 0; at < std::min(stated.size(), steps.boards.size()); ++at) {
        const std::optional<Stated>& value = stated[at][name];
        if (value && !value->is(heuristic.estimate(steps.boards[at]->tiles()))) return false;
    }
    return true;
}

/// It shows the step that went wrong if h differs there, and else the first at which it does.
Marking::Diagnosis with_h_worked(const ClassicMistake& mistake, const Steps& steps, int wrong_step,
                                 const Heuristic& theirs, const Heuristic& right) {
    const auto differs = [&](const Board* board) {
        return theirs.estimate(board->tiles()) != right.estimate(board->tiles());
    };
    auto shown = steps.boards.begin() + std::min(wrong_step, steps.size()) - 1;
    if (!differs(*shown)) shown = std::ranges::find_if(steps.boards, differs);
    if (shown == steps.boards.end()) return {mistake.id, as_sentence(mistake.name), {}, mistake.heuristic};
    const Board& board = **shown;
    Marking::Evidence evidence{static_cast<int>(shown - steps.boards.begin()) + 1, board};
    if (const std::string sum = worked_sum(theirs, board); !sum.empty())
        // Translators: {sum} is the student's h, worked out.
        evidence.working.push_back(tr("Yours: {sum}", {{"sum", sum}}));
    const std::string sum = worked_sum(right, board);
    // Translators: {sum} is the correct h, worked out.
    evidence.working.push_back(tr("Right: {sum}", {{"sum", sum.empty() ? right.explain(board).sum : sum}}));
    return {mistake.id,
            // Translators: {mistake} is such as "Your h counts the blank", and "it" is h.
            tr("{mistake}: at step {step} it is {found}, and should be {expected}.",
               {{"mistake", mistake.name},
                {"step", evidence.step},
                {"found", value_text(theirs.estimate(board.tiles()))},
                {"expected", value_text(right.estimate(board.tiles()))}}),
            evidence, mistake.heuristic};
}

/// A greedy search may take the right boards, and show itself only in its values of f.
std::vector<Marking::Diagnosis> f_without_g(const Steps& steps, std::span<const StatedValues> stated,
                                            std::span<const ClassicMistake> mistakes, const Marking& marking,
                                            const Heuristic& right, const SearchContext& context) {
    const auto greedy = std::ranges::find(mistakes, std::string_view("greedy"),
                                          [](const ClassicMistake& each) { return each.id.english(); });
    if (greedy == mistakes.end() ||
        std::ranges::count(marking.wrong_values, "f", &Marking::WrongValue::name) < 2 ||
        !gives_values(steps, stated, right, 2) || !gives_steps(steps, greedy->method, true, context))
        return {};
    return {{greedy->id, tr("Your f is h alone: it leaves out g.")}};
}

}  // namespace

std::vector<Marking::Diagnosis> diagnose(const Steps& steps, std::span<const StatedValues> stated,
                                         const Method& method, const Marking& marking,
                                         const SearchContext& context) {
    constexpr int telling_steps = 20;
    const std::vector<ClassicMistake> mistakes = mistakes_in(method, steps.goal);
    if (mistakes.empty()) return {};
    const auto right = method.heuristic_in_use()->make(steps.goal, method.table_request(context));
    const bool is_h_wrong = std::ranges::count(marking.wrong_values, "h", &Marking::WrongValue::name) > 0;
    if (!right) return {};
    if (!marking.fits.empty() && !is_h_wrong)
        return f_without_g(steps, stated, mistakes, marking, *right, context);
    std::vector<Marking::Diagnosis> found;
    for (const bool may_vary : {false, true}) {
        if (may_vary && (!found.empty() || (steps.size() < telling_steps && !is_h_wrong))) break;
        for (const ClassicMistake& mistake : mistakes) {
            if (must_stop(context.stop)) return {};
            const auto theirs = mistake.is_in_h ? mistake.method.heuristic->make(steps.goal, {}) : right;
            const bool has_h = mistake.method.strategy->is_informed();
            if ((has_h ? !gives_values(steps, stated, *theirs) : !marking.difference) ||
                std::ranges::count(found, mistake.id, &Marking::Diagnosis::id) > 0 ||
                !gives_steps(steps, mistake.method, may_vary, context))
                continue;
            found.push_back(
                mistake.is_in_h
                    ? with_h_worked(mistake, steps, marking.first_wrong_step().value_or(1), *theirs, *right)
                    : Marking::Diagnosis{mistake.id, as_sentence(mistake.name)});
        }
    }
    return found;
}

}  // namespace tilewise::logs
