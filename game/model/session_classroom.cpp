#include "game/model/session.h"

/// How a session joins the classroom's tools to the Lab.
namespace tilewise {

void Session::on(const LabCommand& command) {
    if (screen_ == ScreenId::side_by_side) {
        side_by_side_.apply(command);
    } else {
        lab_.apply(command);
    }
}

void Session::on(const ClassroomCommand& command) {
    std::visit([this](const auto& each) { carry_out(each); }, command);
}

void Session::carry_out(const command::SetProjecting& request) {
    dialogs_.close_all();
    is_projecting_ = request.is_on && tab() == ScreenId::lab;
}

void Session::carry_out(const command::SaveFormula& request) {
    const Expected<Settings> settings = formula_editor_.saved_in(play_.settings());
    if (!settings) return notices_.push_back(as_sentence(settings.error()));
    apply(command::SetSettings{*settings});
    Method method = request.choice.method;
    method.heuristic = settings->named(formula_editor_.heuristic());
    if (!method.strategy->is_informed()) method.strategy = strategy_to_study();
    apply(command::ChooseMethod{request.choice.owner, method});
    dialogs_.close_all();
    notices_.push_back(
        fmt::format("{} is saved. It is in every list of heuristics, and has a row beside the board in Play.",
                    method.heuristic->label));
}

void Session::carry_out(const command::ShowDifference& /*request*/) {
    const Expected<Marking>* const marking = homework_.marking();
    if (marking == nullptr || !*marking || !(*marking)->difference) return;
    const Marking::Difference& difference = *(*marking)->difference;
    dialogs_.close_all();
    lab_.apply(command::lab::GoTo{static_cast<std::uint64_t>(difference.step)});
    lab_.apply(command::lab::Pick{difference.found_node});
    notices_.push_back(difference.why +
                       (lab_.picked() != no_node ? " The log's board is the one that is picked." : ""));
}

void Session::update_classroom() {
    if (const std::optional<Puzzle> logged = homework_.take_log(lab_.puzzle()))
        lab_.open(*logged, lab_.method());
    if (dialogs_.is_open<dialog::WriteFormula>()) formula_editor_.update(puzzle_on_show().goal);
    if (dialogs_.is_open<dialog::CheckHomework>()) homework_.update(lab_.puzzle(), lab_.method());
    if (dialogs_.is_open<dialog::MakeWorksheets>()) worksheets_.update(lab_.puzzle().goal, lab_.method());
}

}  // namespace tilewise
