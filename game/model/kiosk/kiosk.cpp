#include "game/model/kiosk/kiosk.h"

namespace tilewise {

Kiosk::Kiosk(Solvers solvers, KioskConfig config, Random random, Counter count, KioskOffice office)
    : solvers_(std::move(solvers)),
      config_(std::move(config)),
      random_(random),
      count_(std::move(count)),
      office_(std::move(office)),
      show_(solvers_, config_.scenes, Random(random_.next())),
      gate_(config_.pin) {}

Kiosk::~Kiosk() {
    if (visit_) end_visit();
}

bool Kiosk::is_asleep() const {
    return config_.hours && !visit_ && !gate_.is_asking() &&
           !config_.hours->hold(office_.clock().within_calendar());
}

void Kiosk::tell_staff(std::string notice) {
    if (desk_) desk_->tell(std::move(notice));
}

void Kiosk::follow_gate() {
    if (!gate_.is_passed()) return desk_.reset();
    if (!desk_) desk_.emplace(solvers_.executor, office_, title());
    desk_->update();
    const StaffDesk::Wish wish = desk_->take_wish();
    if (wish == StaffDesk::Wish::quit) wants_to_quit_ = true;
    if (wish == StaffDesk::Wish::reload) wants_reload_ = true;
}

std::optional<double> Kiosk::seconds_to_answer() const {
    if (!visit_ || idle_seconds_ < config_.idle_seconds) return std::nullopt;
    return config_.idle_seconds + last_call - idle_seconds_;
}

void Kiosk::begin_visit() {
    visit_.emplace(solvers_, config_, Random(random_.next()), count_);
    visit_began_ = office_.clock().within_calendar();
    idle_seconds_ = 0;
}

void Kiosk::end_visit() {
    VisitRecord record = visit_->record();
    record.day = visit_began_.day();
    record.hour = static_cast<int>(
        (visit_began_.seconds + visit_began_.offset - std::int64_t{86'400} * record.day) / 3600);
    office_.note_visit(record);
    visit_.reset();
    show_.skip();
}

bool Kiosk::press(bool in_a_corner) {
    const bool only_wakes = !visit_ || seconds_to_answer();
    idle_seconds_ = 0;
    if (gate_.is_asking()) {
        gate_.keep_asking();
        return false;
    }
    if (visit_) visit_->note_touch();
    if (in_a_corner) {
        gate_.press();
    } else {
        gate_.let_go();
    }
    // In a corner it may be the operator, who is not to be counted, so the visit waits for the finger to
    // lift.
    if (!visit_ && !in_a_corner) begin_visit();
    return only_wakes;
}

void Kiosk::release() {
    if (gate_.is_held() && !visit_) begin_visit();
    gate_.let_go();
}

void Kiosk::update(double seconds) {
    gate_.update(seconds);
    follow_gate();
    if (visit_) {
        idle_seconds_ = visit_->is_watching() ? 0 : idle_seconds_ + seconds;
        visit_->update(seconds);
        if (seconds_to_answer().value_or(1) <= 0) end_visit();
    }
    if (!visit_ && !is_asleep()) show_.update(seconds);
}

void Kiosk::apply(const KioskCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
    follow_gate();
}

void Kiosk::on(const command::kiosk::Wake& /*request*/) {
    press(false);
}

void Kiosk::on(const command::kiosk::EndVisit& /*request*/) {
    if (visit_) end_visit();
}

void Kiosk::on(const command::kiosk::TypePin& request) {
    if (!desk_) return gate_.type(request.key);
    if (std::optional<std::string> pin = desk_->type(request.key)) gate_.set_pin(std::move(*pin));
}

void Kiosk::on(const command::kiosk::Staff& request) {
    if (desk_) desk_->act(request.act);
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

void Kiosk::on(const command::kiosk::CloseGate& /*request*/) {
    if (!desk_ || !desk_->go_back()) gate_.dismiss();
}

void Kiosk::on(const VisitCommand& command) {
    if (visit_) visit_->apply(command);
}

}  // namespace tilewise
