#include "game/model/classroom/formula_editor.h"

#include <algorithm>

#include "game/model/saving/preferences.h"
#include "solver/support/text.h"
#include "solver/support/words.h"

namespace tilewise {

namespace {

/// Not a number, which another running copy could be giving to another formula.
std::string name_by_text(std::string_view formula) {
    constexpr std::size_t room = SavedFormula::longest_name - 4;
    const std::string start = as_valid_utf8(formula.substr(0, room));
    return formula.size() <= room ? start : start + "…";
}

}  // namespace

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

void FormulaEditor::edit(const SavedFormula& saved) {
    type(std::string(saved.heuristic->id));
    name_ = edited_name_ = saved.name;
}

bool FormulaEditor::note_saved(const std::vector<SavedFormula>& formulas) {
    if (formulas == saved_) return false;
    saved_ = formulas;
    for (const SavedFormula& saved : saved_) {
        std::erase_if(listed_, [&](const SavedFormula& each) {
            return each.name == saved.name || each.heuristic == saved.heuristic;
        });
        listed_.push_back(saved);
    }
    std::ranges::sort(listed_, {}, &SavedFormula::name);
    return true;
}

void FormulaEditor::update(const Board& goal) {
    const Size size = goal_.size();
    goal_ = choice_of(goal).for_size(size).value_or(standard_goal(size));
    // Worded anew, since the language may have changed.
    if (fault_) fault_ = read_formula(text_).error();
    if (!heuristic_) return;
    audit_.ask({heuristic_, goal_},
               [tables = solvers_.tables](const auto& question, const std::stop_token& stop) {
                   return audit_heuristic(question.second, {.heuristic = question.first, .threads = 1},
                                          {.stop = stop, .store = tables});
               });
}

Expected<std::vector<SavedFormula>> FormulaEditor::saved_among(std::vector<SavedFormula> formulas) const {
    if (!heuristic_) return failure("there is no formula to save");
    std::string name(trimmed(name_));
    const auto begins_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    if (std::ranges::count_if(name, begins_letter) > SavedFormula::longest_name)
        return tl::unexpected(tr_count("a name may have at most {n} letter",
                                       "a name may have at most {n} letters", SavedFormula::longest_name));
    std::erase_if(formulas, [&](const SavedFormula& saved) {
        const bool is_this_one = saved.heuristic == heuristic_;
        if (is_this_one && name.empty()) name = saved.name;
        return is_this_one || (saved.name == name && name == edited_name_);
    });
    if (std::ranges::count(formulas, name, &SavedFormula::name) > 0)
        return failure("another formula is called {name}, so give this one a name of its own",
                       {{"name", excerpt(name)}});
    if (formulas.size() >= SavedFormula::most)
        // Translators: {n} counts formulas.
        return tl::unexpected(tr_count("{n} is saved already, so remove one first",
                                       "{n} are saved already, so remove one first", formulas.size()));
    if (name.empty()) name = free_name_like(name_by_text(heuristic_->id), formulas);
    formulas.push_back({name, *read_formula(text_, name)});
    std::ranges::sort(formulas, {}, &SavedFormula::name);
    return formulas;
}

}  // namespace tilewise
