#pragma once

#include "game/model/classroom/class_marking.h"
#include "game/model/classroom/formula_editor.h"
#include "game/model/classroom/homework.h"
#include "game/model/classroom/worksheets.h"
#include "game/model/lab/lab.h"
#include "game/model/screen/screen_model.h"
#include "solver/analysis/trace/rounds.h"

namespace tilewise {

/// The Lab screen: a search, and the classroom's tools, which work on that search.
class LabModel final : public ScreenModel {
public:
    static constexpr ScreenInfo info{.id = "lab",
                                     .tab = phrase_in("a tab", "Lab"),
                                     .parts = {"formula", "homework", "class", "worksheets"},
                                     .key = 3,
                                     .shows_searches = true,
                                     .can_be_projected = true};

    explicit LabModel(World& world)
        : world_(world),
          lab_(world.solvers, world.exercise),
          formula_editor_(world.solvers),
          homework_(world.solvers, world.files),
          class_marking_(world.solvers, world.files),
          worksheets_(world.solvers),
          paper_(world.solvers.executor) {}

    bool apply(const Command& command) override;
    void update(double seconds) override;
    void update_unseen(double seconds) override;
    std::optional<double> seconds_to_next_change() const override { return lab_.seconds_to_next_change(); }
    void hide() override;
    /// To the formula or the verdict whose search is on show.
    bool can_go_back() const override {
        return is_trying_formula() || (verdict_left_ && verdict_left_->first == lab_.search_number());
    }
    void go_back() override;

    std::optional<Puzzle> puzzle() const override { return lab_.puzzle(); }
    bool use_puzzle(const Puzzle& puzzle) override;
    void choose_method(MethodOwner owner, const Method& method) override;

    Destination place() const override;
    Destination place_to_keep() const override;
    static Expected<void> check(const Destination& place);
    void arrange(const Destination& place) override;
    void go_to(const Destination& place) override;
    void restore(const Found& found, bool is_from_backup) override;

    const Lab& lab() const { return lab_; }
    /// The Lab's search by the conventions that the player has chosen, if any, whatever a link has set.
    Method own_method() const;
    bool is_trying_formula() const { return trial_ && trial_->search_number == lab_.search_number(); }
    const FormulaEditor& formula_editor() const { return formula_editor_; }
    const Homework& homework() const { return homework_; }
    const Worksheets& worksheets() const { return worksheets_; }
    const ClassMarking& class_marking() const { return class_marking_; }
    /// The student's own, or the one that is picked from a class. Null until it is marked.
    const MarkedLog* log_on_show() const;

    /// A browser prints only in the moment of a press, so the page is made as soon as the report is opened.
    struct Paper {
        std::shared_ptr<const std::string> page;
        std::vector<SearchRound> rounds;
    };
    /// Null until it is made.
    const Expected<Paper>* paper() const { return paper_.outcome(); }

private:
    /// A search that shows a formula's fault, and the player's own, which it has put aside.
    struct Trial {
        int search_number;
        Puzzle puzzle;
        Method method;
        std::uint64_t step;
    };

    void on(const command::StudyPuzzle& study);
    void on(const command::classroom::TypeFormula& typed) { formula_editor_.type(typed.text); }
    void on(const command::classroom::CompleteName& chosen) { formula_editor_.complete(chosen.name); }
    void on(const command::classroom::NameFormula& typed) { formula_editor_.set_name(typed.name); }
    void on(const command::classroom::EditFormula& chosen) { formula_editor_.edit(chosen.saved); }
    void on(const command::classroom::SaveFormula& save);
    void on(const command::classroom::TypeLog& typed) { homework_.take_text(typed.text, lab_.puzzle().goal); }
    void on(const command::classroom::OpenLog& open) { homework_.take_file(open.file, lab_.puzzle().goal); }
    void on(const command::classroom::ChooseLogGoal& chosen) { homework_.choose_goal(*chosen.goal); }
    void on(const command::classroom::ChooseGroup& chosen);
    void on(const command::classroom::AddLogs& added);
    void on(const command::classroom::SortMarks& sort) { class_marking_.sort_by(sort.order); }
    void on(const command::classroom::ClearClass& /*clear*/) { class_marking_.clear(); }
    void on(const command::classroom::ShowDifference& show);
    void on(const command::classroom::PlanWorksheets& planned);

    void keep_drafts();
    void keep_worksheets_goal();
    void restore_log();
    void update_paper();
    void rename_formula(const std::vector<SavedFormula>& formulas);
    Destination place_on_show() const;

    World& world_;
    Lab lab_;
    FormulaEditor formula_editor_;
    Homework homework_;
    ClassMarking class_marking_;
    Worksheets worksheets_;
    Answer<int, Paper> paper_;
    std::optional<Trial> trial_;
    std::optional<std::pair<int, NodeId>> node_to_pick_;  ///< of a search, once that is recorded
    /// For a search: the dialogs that showed it, from the lowest.
    std::optional<std::pair<int, std::vector<Dialog>>> verdict_left_;
};

}  // namespace tilewise
