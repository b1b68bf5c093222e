#include "game/model/classroom/formula_editor.h"

#include <algorithm>

#include "solver/support/words.h"

namespace tilewise {

void FormulaEditor::type(std::string text) {
    text_ = std::move(text);
    const auto read = read_formula(text_);
    heuristic_ = read.value_or(HeuristicChoice());
    fault_ = read || trimmed(text_).empty() ? std::nullopt : std::optional(read.error());
    audit_.forget();
}

std::size_t FormulaEditor::start_of_last_name() const {
    return lower_case(text_).find_last_not_of("abcdefghijklmnopqrstuvwxyz_") + 1;
}

std::vector<FormulaName> FormulaEditor::completions() const {
    const std::string begun = lower_case(text_.substr(start_of_last_name()));
    std::vector<FormulaName> names = formula_names();
    std::erase_if(names, [&](const FormulaName& each) {
        return begun.empty() || !each.name.starts_with(begun) || (each.name == begun && !each.takes_brackets);
    });
    return names;
}

void FormulaEditor::complete(const std::string& name) {
    type(text_.substr(0, start_of_last_name()) + name);
    ++completion_number_;
}

void FormulaEditor::set_name(const std::string& name) {
    std::size_t end = std::min(name.size(), SavedFormula::longest_name);
    while (end > 0 && end < name.size() && (name[end] & 0xC0) == 0x80) --end;
    name_ = name.substr(0, end);
}

void FormulaEditor::update(const Board& goal) {
    const Size size = goal_.size();
    goal_ = choice_of(goal).for_size(size).value_or(standard_goal(size));
    if (!heuristic_) return;
    audit_.ask({heuristic_, goal_},
               [tables = solvers_.tables](const auto& question, const std::stop_token& stop) {
                   return audit_heuristic(question.second, {.heuristic = question.first, .threads = 1},
                                          {.stop = stop, .store = tables});
               });
}

Expected<Settings> FormulaEditor::saved_in(Settings settings) const {
    if (!heuristic_) return failure("there is no formula to save");
    std::vector<SavedFormula>& formulas = settings.formulas;
    std::string name(trimmed(name_));
    std::erase_if(formulas, [&](const SavedFormula& saved) {
        return saved.name == name || saved.heuristic == heuristic_;
    });
    if (formulas.size() >= SavedFormula::most)
        return failure("{} are saved already, so remove one first", formulas.size());
    for (int number = 1; name.empty(); ++number) {
        const std::string numbered = fmt::format("Formula {}", number);
        if (std::ranges::count(formulas, numbered, &SavedFormula::name) == 0) name = numbered;
    }
    formulas.push_back({name, *read_formula(text_, name)});
    std::ranges::sort(formulas, {}, &SavedFormula::name);
    return settings;
}

}  // namespace tilewise
