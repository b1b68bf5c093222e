#pragma once

#include <array>

#include "game/model/core/answer.h"
#include "game/model/core/settings.h"
#include "game/model/core/solvers.h"
#include "solver/analysis/classroom/audit.h"
#include "solver/formulas.h"
#include "solver/puzzle/goal.h"

namespace tilewise {

struct FormulaExample {
    Phrase name;
    std::string_view text;
};

inline constexpr std::array formula_examples{
    // Translators: these name heuristics, in 24 letters at most.
    FormulaExample{phrase("Straight lines"), "sum(sqrt(dx^2 + dy^2))"},
    FormulaExample{phrase("Wrong row or column"), "sum((dx > 0) + (dy > 0))"},
    FormulaExample{phrase("With the blank"), "sum_all(dx + dy)"},
    FormulaExample{phrase("The better of two"), "max(linear_conflict, walking_distance)"},
};

/// A heuristic being written, and its audit on 3×3.
class FormulaEditor {
public:
    explicit FormulaEditor(Solvers solvers) : solvers_(std::move(solvers)), audit_(solvers_.executor) {}

    void type(std::string text);
    void complete(const std::string& name);
    void set_name(std::string name) { name_ = std::move(name); }
    /// Takes up a saved formula, which a save under its name then changes.
    void edit(const SavedFormula& saved);
    bool is_editing() const { return !edited_name_.empty(); }
    /// Once it is saved or put aside, so that the next one does not take its name.
    void clear_name() { name_ = edited_name_ = ""; }
    /// The audit is for this goal if it is 3×3, or else for its like.
    void update(const Board& goal);

    /// Returns whether they differ from the last that were noted.
    bool note_saved(const std::vector<SavedFormula>& formulas);
    /// Those that are saved, and those removed since the dialog was opened, which can be taken back.
    const std::vector<SavedFormula>& listed() const { return listed_; }
    void forget_removed() { listed_ = saved_; }

    const std::string& text() const { return text_; }
    const std::string& name() const { return name_; }
    /// Where the text is wrong. An empty one is not.
    const std::optional<Formula::Fault>& fault() const { return fault_; }
    /// The names that begin as the text ends.
    std::vector<FormulaName> completions() const;
    /// Rises with each completion.
    int completion_number() const { return completion_number_; }

    /// None while the text is empty or wrong.
    const HeuristicChoice& heuristic() const { return heuristic_; }
    const Board& goal() const { return goal_; }
    /// Null while it is being made.
    const Expected<Audit>* audit() const { return audit_.outcome(); }

    /// Those with it saved, in place of the one that is being edited or any of its text; or why it
    /// cannot be.
    Expected<std::vector<SavedFormula>> saved_among(std::vector<SavedFormula> formulas) const;

private:
    std::size_t start_of_last_name() const;

    Solvers solvers_;
    std::string text_;
    std::string name_;
    std::string edited_name_;
    std::vector<SavedFormula> saved_;
    std::vector<SavedFormula> listed_;
    std::optional<Formula::Fault> fault_;
    HeuristicChoice heuristic_;
    int completion_number_ = 0;
    Board goal_ = standard_goal({3, 3});
    Answer<std::pair<HeuristicChoice, Board>, Audit> audit_;
};

}  // namespace tilewise
