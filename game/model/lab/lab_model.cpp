#include "game/model/lab/lab_model.h"

namespace tilewise {
namespace {

/// What is being typed is kept under these names, which are part of the saved format.
constexpr const char* draft_formula = "draft formula";
constexpr const char* draft_log = "draft log";

}  // namespace

bool LabModel::apply(const Command& command) {
    const auto take = [this](const auto& each) { on(each); };
    if (command.visit<LabCommand>([this](const auto& each) { lab_.apply(each); })) return true;
    if (!command.visit<ClassroomCommand>(take)) return command.visit<command::ForLab>(take);
    keep_drafts();
    return true;
}

void LabModel::keep_drafts() {
    // A longer log was pasted, so it is somewhere else too.
    constexpr std::size_t longest_log_kept = 2'000'000;
    world_.profile.remember(draft_formula, formula_editor_.text());
    if (old_log_ == OldLog::waiting && homework_.is_empty()) return;
    old_log_ = OldLog::none;
    world_.profile.remember(draft_log, homework_.text().size() <= longest_log_kept ? homework_.text() : "");
}

void LabModel::restore(const Found& found, bool /*is_from_backup*/) {
    if (found.preferences.contains(draft_formula)) formula_editor_.type(world_.profile.recall(draft_formula));
    if (found.preferences.contains(draft_log) && homework_.is_empty()) old_log_ = OldLog::waiting;
}

void LabModel::on(const command::StudyPuzzle& study) {
    lab_.open(study.puzzle, study.method);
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
    tell(
        fmt::format("{} is saved. It is in every list of heuristics, and has a row beside the board in Play.",
                    method.heuristic->label));
}

void LabModel::on(const command::classroom::ShowDifference& /*show*/) {
    const Expected<Marking>* const marking = homework_.marking();
    if (marking == nullptr || !*marking || !(*marking)->difference) return;
    const Marking::Difference& difference = *(*marking)->difference;
    world_.dialogs.close_all();
    lab_.apply(command::lab::GoTo{static_cast<std::uint64_t>(difference.step)});
    lab_.apply(command::lab::Pick{difference.found_node});
    tell(difference.why + (lab_.picked() != no_node ? " The log's board is the one that is picked." : ""));
}

/// A formula can be written from any screen's list of heuristics.
void LabModel::update_unseen(double /*seconds*/) {
    if (world_.dialogs.is_open<dialog::WriteFormula>()) {
        formula_editor_.update(world_.puzzle_on_show().goal);
    } else if (formula_editor_.is_editing()) {
        formula_editor_.clear_name();
    }
}

void LabModel::update_homework() {
    if (old_log_ == OldLog::waiting) {
        old_log_ = OldLog::being_read;
        on(command::classroom::TypeLog{world_.profile.recall(draft_log)});
    }
    // A log that is given now brings its board. One from last time gives way to the board in hand.
    const std::optional<Puzzle> logged = homework_.take_log(lab_.puzzle());
    if (logged && old_log_ == OldLog::being_read) on(command::classroom::TypeLog{""});
    if (logged && old_log_ == OldLog::none) use_puzzle(*logged);
    homework_.update(lab_.puzzle(), lab_.method());
}

void LabModel::update(double seconds) {
    const Dialogs& dialogs = world_.dialogs;
    update_unseen(seconds);
    if (dialogs.is_open<dialog::CheckHomework>()) update_homework();
    if (dialogs.is_open<dialog::MakeWorksheets>()) worksheets_.update(lab_.puzzle().goal, lab_.method());
    // What the report shows must hold still under it.
    if (dialogs.is_open<dialog::LabReport>() && lab_.is_running()) lab_.set_running(false);
    lab_.update(seconds);
}

bool LabModel::use_puzzle(const Puzzle& puzzle) {
    lab_.open(puzzle, lab_.method());
    return true;
}

void LabModel::choose_method(MethodOwner /*owner*/, const Method& method) {
    if (method != lab_.method()) lab_.open(lab_.puzzle(), method);
}

Destination LabModel::place() const {
    Destination place = place_to_keep();
    if (place.screen == "formula" && formula_editor_.heuristic())
        place.options["heuristic"] = formula_editor_.heuristic()->id;
    return place;
}

Destination LabModel::place_to_keep() const {
    const Dialogs& dialogs = world_.dialogs;
    Destination place{
        .screen = std::string(info.id), .puzzle = lab_.puzzle(), .options = options_of(lab_.method())};
    if (dialogs.is_open<dialog::MakeWorksheets>()) {
        place.screen = "worksheets";
        place.count = worksheets_.plan().count;
        place.seed = worksheets_.plan().seed;
        place.examined = worksheets_.plan().examined;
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
        return failure("--seed: here it is at most {}", INT32_MAX);
    return Lab::check(place.changed(Method{.strategy = strategy_to_study()}));
}

void LabModel::arrange(const Destination& place) {
    lab_.open(place.puzzle.value_or(lab_.puzzle()), place.changed(lab_.method()));
    lab_.apply(command::lab::GoTo{place.step.value_or(0)});
    if (place.screen != "worksheets") return;
    const WorksheetPlan& plan = worksheets_.plan();
    worksheets_.set_plan({place.count.value_or(plan.count), place.examined.value_or(plan.examined),
                          static_cast<int>(place.seed.value_or(plan.seed))});
}

void LabModel::go_to(const Destination& place) {
    arrange(place);
    if (place.screen == "worksheets") world_.dialogs.open(dialog::MakeWorksheets{});
    if (place.screen == "homework") world_.dialogs.open(dialog::CheckHomework{});
    if (place.screen != "formula") return;
    const HeuristicChoice heuristic = place.changed(Method()).heuristic;
    if (heuristic && heuristic->is_formula && !place.is_kept) {
        formula_editor_.clear_name();
        apply(command::classroom::TypeFormula{std::string(heuristic->id)});
    }
    world_.dialogs.open(dialog::WriteFormula{{MethodOwner::lab, lab_.method(), lab_.puzzle().goal.size()}});
}

}  // namespace tilewise
