#include "game/model/kiosk/kiosk.h"

namespace tilewise {

Kiosk::Kiosk(Solvers solvers, KioskConfig config, Random random, Counter count)
    : solvers_(std::move(solvers)),
      config_(std::move(config)),
      random_(random),
      count_(std::move(count)),
      show_(solvers_, config_.scenes, Random(random_.next())),
      gate_(config_.pin) {}

std::optional<double> Kiosk::seconds_to_answer() const {
    if (!visit_ || idle_seconds_ < config_.idle_seconds) return std::nullopt;
    return config_.idle_seconds + last_call - idle_seconds_;
}

void Kiosk::begin_visit() {
    visit_.emplace(solvers_, config_, Random(random_.next()), count_);
    idle_seconds_ = 0;
}

void Kiosk::end_visit() {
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
    if (visit_) {
        idle_seconds_ = visit_->is_watching() ? 0 : idle_seconds_ + seconds;
        visit_->update(seconds);
        if (seconds_to_answer().value_or(1) <= 0) end_visit();
    }
    if (!visit_) show_.update(seconds);
}

void Kiosk::apply(const KioskCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Kiosk::on(const command::kiosk::Wake& /*request*/) {
    press(false);
}

void Kiosk::on(const command::kiosk::EndVisit& /*request*/) {
    if (visit_) end_visit();
}

void Kiosk::on(const command::kiosk::TypePin& request) {
    gate_.type(request.key);
}

void Kiosk::on(const command::kiosk::Quit& /*request*/) {
    gate_.confirm();
}

void Kiosk::on(const command::kiosk::CloseGate& /*request*/) {
    gate_.dismiss();
}

void Kiosk::on(const VisitCommand& command) {
    if (visit_) visit_->apply(command);
}

}  // namespace tilewise
