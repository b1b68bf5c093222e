#include "game/model/lab/lab_model.h"

#include "solver/analysis/paper/lab_report.h"

namespace tilewise {
namespace {

/// What is being typed is kept under these names, which are part of the saved format.
constexpr const char* draft_formula = "draft formula";
constexpr const char* draft_log = "draft log";
constexpr const char* draft_log_goal = "draft log goal";
constexpr const char* worksheets_goal = "worksheets goal";

std::string own_convention(const SearchOption& option) {
    return fmt::format("lab {}", option.name);
}

}  // namespace

bool LabModel::apply(const Command& command) {
    const auto take = [this](const auto& each) { on(each); };
    if (command.visit<LabCommand>([this](const auto& each) { lab_.apply(each); })) return true;
    if (!command.visit<ClassroomCommand>(take)) return command.visit<command::ForLab>(take);
    keep_drafts();
    return true;
}

void LabModel::keep_drafts() {
    world_.profile.remember(draft_formula, formula_editor_.text());
    if (!homework_.goal()) return;
    world_.profile.remember(draft_log,
                            homework_.text().size() <= Homework::longest_kept ? homework_.text() : "");
    world_.profile.remember(draft_log_goal, to_text(*homework_.goal()));
}

void LabModel::keep_worksheets_goal() {
    world_.profile.remember(worksheets_goal, to_text(worksheets_.goal({3, 3})));
}

void LabModel::restore(const Found& found, bool /*is_from_backup*/) {
    if (found.preferences.contains(draft_formula)) formula_editor_.type(world_.profile.recall(draft_formula));
    if (found.preferences.contains(draft_log) && homework_.is_empty()) restore_log();
    if (!found.preferences.contains(worksheets_goal)) return;
    if (const Expected<Board> goal = read_board(world_.profile.recall(worksheets_goal)))
        worksheets_.set_goal(choice_of(*goal));
}

void LabModel::restore_log() {
    homework_.take_text(world_.profile.recall(draft_log),
                        read_board(world_.profile.recall(draft_log_goal)).value_or(lab_.puzzle().goal));
}

void LabModel::hide() {
    lab_.set_running(false);
    verdict_left_.reset();
}

void LabModel::go_back() {
    if (is_trying_formula()) {
        lab_.open(trial_->puzzle, trial_->method);
        lab_.apply(command::lab::GoTo{trial_->step});
        world_.dialogs.open(
            dialog::WriteFormula{{MethodOwner::lab, lab_.method(), lab_.puzzle().goal.size()}});
        return;
    }
    for (const Dialog& dialog : verdict_left_.value().second) world_.dialogs.open(dialog);
    verdict_left_.reset();
}

const MarkedLog* LabModel::log_on_show() const {
    const auto* const picked = world_.dialogs.on_top<dialog::OneOfClass>();
    if (picked == nullptr)
        return homework_.marked() != nullptr && *homework_.marked() ? &**homework_.marked() : nullptr;
    const Expected<ClassMarking::Marks>* const marks = class_marking_.marks();
    return marks != nullptr && *marks && picked->file < (*marks)->logs.size() ? &(*marks)->logs[picked->file]
                                                                              : nullptr;
}

void LabModel::on(const command::StudyPuzzle& study) {
    if (!is_trying_formula()) trial_ = Trial{0, lab_.puzzle(), lab_.method(), lab_.step_wanted()};
    lab_.open(study.puzzle, study.method);
    if (world_.dialogs.is_open<dialog::WriteFormula>()) trial_->search_number = lab_.search_number();
    request(command::ShowScreen{info.id});
}

void LabModel::on(const command::classroom::SaveFormula& save) {
    const Expected<std::vector<SavedFormula>> formulas =
        formula_editor_.saved_among(world_.profile.preferences().settings.formulas);
    if (!formulas) return tell(as_sentence(formulas.error()));
    Method method = save.choice.method;
    method.heuristic = as_named(formula_editor_.heuristic(), *formulas);
    if (!method.strategy->is_informed()) method.strategy = strategy_to_study();
    formula_editor_.clear_name();
    world_.dialogs.close_all();
    request(command::SetFormulas{*formulas});
    request(command::ChooseMethod{save.choice.owner, method});
    // Translators: {name} is a formula's. Play is a tab.
    tell(tr("{name} is saved. It is in every list of heuristics, and has a row beside the board in Play.",
            {{"name", method.heuristic->label}}));
}

void LabModel::on(const command::classroom::ChooseGroup& chosen) {
    if (const auto* const picked = world_.dialogs.on_top<dialog::OneOfClass>())
        return class_marking_.choose_group(picked->file, chosen.group);
    homework_.choose_group(chosen.group);
}

void LabModel::on(const command::classroom::PlanWorksheets& planned) {
    worksheets_.set_plan(planned.plan);
    keep_worksheets_goal();
}

void LabModel::on(const command::classroom::AddLogs& added) {
    class_marking_.add(added.paths);
    request(command::ShowScreen{info.id});
    request(command::OpenDialog{dialog::MarkClass{}});
}

void LabModel::on(const command::classroom::ShowDifference& /*show*/) {
    const MarkedLog* const log = log_on_show();
    if (log == nullptr || log->marking.kind != Marking::Kind::expansions) return;
    const Marking& marking = log->marking;
    const auto* const picked = world_.dialogs.on_top<dialog::OneOfClass>();
    const std::vector<Dialog> left = picked != nullptr ? std::vector<Dialog>{dialog::MarkClass{}, *picked}
                                                       : std::vector<Dialog>{dialog::CheckHomework{}};
    world_.dialogs.close_all();
    // Translators: where a board came from: what a student's program printed.
    lab_.open({*marking.start, *marking.goal, Origin::Kind::log}, log->assignment.method);
    verdict_left_ = {lab_.search_number(), left};
    const int step = marking.first_wrong_step().value_or(marking.steps);
    lab_.apply(command::lab::GoTo{static_cast<std::uint64_t>(step)});
    if (!marking.difference || marking.difference->step != step) return;
    node_to_pick_ = {lab_.search_number(), marking.difference->found_node};
}

void LabModel::rename_formula(const std::vector<SavedFormula>& formulas) {
    Method method = lab_.method();
    if (!method.heuristic || !method.heuristic->is_formula) return;
    method.heuristic = as_named(read_formula(method.heuristic->id).value_or(method.heuristic), formulas);
    if (method.heuristic->label.text() == lab_.method().heuristic->label.text()) return;
    const std::uint64_t step = lab_.step_wanted();
    lab_.open(lab_.puzzle(), method);
    lab_.apply(command::lab::GoTo{step});
}

/// A formula can be written from any screen's list of heuristics.
void LabModel::update_unseen(double /*seconds*/) {
    const std::vector<SavedFormula>& formulas = world_.profile.preferences().settings.formulas;
    if (formula_editor_.note_saved(formulas)) rename_formula(formulas);
    if (world_.dialogs.is_open<dialog::WriteFormula>()) {
        formula_editor_.update(world_.puzzle_on_show().goal);
    } else {
        formula_editor_.forget_removed();
        if (formula_editor_.is_editing() && !is_trying_formula()) formula_editor_.clear_name();
    }
}

void LabModel::update_paper() {
    if (lab_.report() == nullptr || !world_.dialogs.is_open<dialog::LabReport>()) return paper_.forget();
    paper_.ask(lab_.search_number(), [report = *lab_.report(), tables = lab_.tables()](
                                         int, const std::stop_token& stop) {
        const SearchContext context{.stop = stop, .store = tables};
        return Paper{std::make_shared<const std::string>(lab_report({&report, 1}, Notation::blank, context)),
                     rounds_of(report, context)};
    });
}

void LabModel::update(double seconds) {
    const Dialogs& dialogs = world_.dialogs;
    update_unseen(seconds);
    if (dialogs.is_open<dialog::CheckHomework>() && homework_.update(lab_.method(), lab_.puzzle()))
        keep_drafts();
    if (dialogs.is_open<dialog::MarkClass>()) class_marking_.update(lab_.method(), lab_.puzzle().goal);
    if (dialogs.is_open<dialog::MakeWorksheets>())
        worksheets_.update(lab_.puzzle().goal.size(), lab_.method());
    // What is to be exported must hold still.
    if (dialogs.is_open<dialog::ExportTree>() && lab_.is_running()) lab_.set_running(false);
    lab_.update(seconds);
    update_paper();
    if (!node_to_pick_ || lab_.stage() == Lab::Stage::recording) return;
    if (node_to_pick_->first == lab_.search_number()) lab_.apply(command::lab::Pick{node_to_pick_->second});
    node_to_pick_.reset();
}

Method LabModel::own_method() const {
    Method own = with_conventions_of(Method(), lab_.method());
    bool has_chosen = false;
    for (const SearchOption& option : search_options()) {
        if (option.group != SearchOption::Group::convention) continue;
        const std::string chosen = world_.profile.recall(own_convention(option));
        if (!chosen.empty() && option.read(own, chosen)) has_chosen = true;
    }
    return has_chosen ? own : lab_.method();
}

bool LabModel::use_puzzle(const Puzzle& puzzle) {
    lab_.open(puzzle, own_method());
    return true;
}

void LabModel::choose_method(MethodOwner /*owner*/, const Method& method) {
    for (const SearchOption& option : search_options()) {
        if (option.group == SearchOption::Group::convention &&
            option.text(method) != option.text(lab_.method()))
            world_.profile.remember(own_convention(option), option.text(method));
    }
    if (method != lab_.method()) lab_.open(lab_.puzzle(), method);
}

Destination LabModel::place() const {
    Destination place = place_on_show();
    if (place.screen == "formula" && formula_editor_.heuristic())
        place.options["heuristic"] = formula_editor_.heuristic()->id;
    // A link names a goal by way of a board that reaches it.
    const Board goal = worksheets_.goal(lab_.puzzle().goal.size());
    if (place.screen == "worksheets" && goal != lab_.puzzle().goal)
        place.puzzle = Puzzle{goal.after(*goal.legal_moves().begin()), goal};
    return place;
}

Destination LabModel::place_to_keep() const {
    if (!is_trying_formula()) return place_on_show();
    return {.screen = std::string(info.id),
            .puzzle = trial_->puzzle,
            .options = options_of(trial_->method),
            .step = trial_->step};
}

Destination LabModel::place_on_show() const {
    const Dialogs& dialogs = world_.dialogs;
    Destination place{
        .screen = std::string(info.id), .puzzle = lab_.puzzle(), .options = options_of(lab_.method())};
    if (dialogs.is_open<dialog::MakeWorksheets>()) {
        place.screen = "worksheets";
        place.count = worksheets_.plan().count;
        place.seed = worksheets_.plan().seed;
        place.examined = worksheets_.plan().examined;
        place.is_revealing = worksheets_.plan().is_revealing;
    } else if (dialogs.is_open<dialog::MarkClass>()) {
        place.screen = "class";
    } else if (dialogs.is_open<dialog::CheckHomework>()) {
        place.screen = "homework";
    } else if (dialogs.is_open<dialog::WriteFormula>()) {
        place.screen = "formula";
    } else {
        place.step = lab_.step_wanted();
    }
    return place;
}

Expected<void> LabModel::check(const Destination& place) {
    if (place.screen == "worksheets" && place.seed > INT32_MAX)
        return failure("--seed: here it is at most {most}", {{"most", INT32_MAX}});
    return Lab::check(place.changed(Method{.strategy = strategy_to_study()}));
}

void LabModel::arrange(const Destination& place) {
    lab_.open(place.puzzle.value_or(lab_.puzzle()), place.changed(lab_.method()));
    lab_.apply(command::lab::GoTo{place.step.value_or(0)});
    if (place.screen != "worksheets") return;
    const WorksheetPlan& plan = worksheets_.plan();
    // A seed stands for one set of boards, so a link that has one says whether they are revealing.
    const bool is_revealing = place.is_revealing || (!place.seed && plan.is_revealing);
    const WorksheetRequest::Range usual = is_revealing ? revealing_range : WorksheetRequest::Range();
    worksheets_.set_plan({place.count.value_or(plan.count),
                          place.examined.value_or(place.seed ? usual : plan.examined),
                          static_cast<int>(place.seed.value_or(plan.seed)), is_revealing, plan.goal});
    // Where the player left off, the puzzle is the Lab's own.
    if (place.is_kept || !place.puzzle) return;
    worksheets_.set_goal(choice_of(place.puzzle->goal));
    keep_worksheets_goal();
}

void LabModel::go_to(const Destination& place) {
    arrange(place);
    if (place.screen == "worksheets") world_.dialogs.open(dialog::MakeWorksheets{});
    if (place.screen == "homework") world_.dialogs.open(dialog::CheckHomework{});
    if (place.screen == "class") world_.dialogs.open(dialog::MarkClass{});
    if (place.screen != "formula") return;
    const HeuristicChoice heuristic = place.changed(Method()).heuristic;
    if (heuristic && heuristic->is_formula && !place.is_kept) {
        formula_editor_.clear_name();
        apply(command::classroom::TypeFormula{std::string(heuristic->id)});
    }
    world_.dialogs.open(dialog::WriteFormula{{MethodOwner::lab, lab_.method(), lab_.puzzle().goal.size()}});
}

}  // namespace tilewise
