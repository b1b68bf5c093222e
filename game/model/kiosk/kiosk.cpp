#include "game/model/kiosk/kiosk.h"

namespace tilewise {

Kiosk::Kiosk(Solvers solvers, KioskConfig config, Random random, KioskOffice office)
    : solvers_(std::move(solvers)),
      config_(std::move(config)),
      random_(random),
      office_(std::move(office)),
      show_(solvers_, config_.scenes, Random(random_.next())),
      desk_(solvers_.executor, config_, office_) {}

bool Kiosk::is_asleep() const {
    return config_.hours && !visit_ && !desk_.is_open() &&
           !config_.hours->hold(office_.clock().within_calendar());
}

std::optional<double> Kiosk::seconds_to_answer() const {
    if (!visit_ || idle_seconds_ < config_.idle_seconds) return std::nullopt;
    return config_.idle_seconds + last_call - idle_seconds_;
}

void Kiosk::note_visit() {
    if (!visit_ || visit_->record() == noted_) return;
    noted_ = visit_->record();
    office_.store->note(noted_);
}

void Kiosk::end_visit() {
    if (!visit_) return;
    note_visit();
    visit_.reset();
    show_.skip();
}

bool Kiosk::press(bool in_a_corner) {
    const bool only_wakes = !visit_ || seconds_to_answer();
    idle_seconds_ = 0;
    desk_.note_touch();
    if (desk_.is_open()) return false;
    corner_held_ = in_a_corner ? std::optional(0.0) : std::nullopt;
    // In a corner it may be staff, who are not to be counted.
    if (!visit_ && !in_a_corner)
        visit_.emplace(solvers_, config_, Random(random_.next()), office_.clock().within_calendar());
    if (visit_) visit_->note_touch();
    note_visit();
    return only_wakes;
}

void Kiosk::update(double seconds) {
    desk_.update(seconds);
    if (corner_held_) *corner_held_ += seconds;
    if (corner_held_ >= long_press) {
        release();
        desk_.open(StaffDesk::Way::corner);
    }
    if (visit_) {
        idle_seconds_ = visit_->is_watching() ? 0 : idle_seconds_ + seconds;
        visit_->update(seconds);
        note_visit();
        if (seconds_to_answer().value_or(1) <= 0) end_visit();
    }
    if (!visit_ && !is_asleep()) show_.update(seconds);
}

void Kiosk::apply(const Command& command) {
    const auto take = [this](const auto& each) { on(each); };
    if (!command.visit<KioskCommand>(take)) command.visit<VisitCommand>(take);
    note_visit();
}

void Kiosk::on(const command::kiosk::ChooseLanguage& request) {
    press(false);
    if (visit_) visit_->choose_language(request.index);
}

void Kiosk::on(const command::kiosk::DropPicture& request) {
    std::erase(config_.pictures, request.picture);
    if (config_.logo == request.picture) config_.logo.clear();
    if (visit_ && visit_->picture() == request.picture) visit_->apply(command::kiosk::UsePicture{});
}

void Kiosk::on(const VisitCommand& command) {
    if (visit_) visit_->apply(command);
}

}  // namespace tilewise
