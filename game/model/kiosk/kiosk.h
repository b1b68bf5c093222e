#pragma once

#include "game/model/kiosk/staff_desk.h"
#include "game/model/kiosk/visit.h"

namespace tilewise {

/// An exhibit without its window: the show, until someone visits, and again once they have gone.
class Kiosk {
public:
    static constexpr double last_call = 10;
    static constexpr double long_press = 3;

    Kiosk(Solvers solvers, KioskConfig config, Random random, KioskOffice office);
    Kiosk(const Kiosk&) = delete;
    Kiosk& operator=(const Kiosk&) = delete;

    const KioskConfig& config() const { return config_; }
    const Show& show() const { return show_; }
    /// Null during the show.
    const Visit* visit() const { return visit_ ? &*visit_ : nullptr; }
    const StaffDesk& desk() const { return desk_; }
    StaffDesk& desk() { return desk_; }
    /// The visitor's language, or else the first.
    const Phrasebook& words() const { return visit_ && !desk_.is_open() ? visit_->words() : config_.words(); }
    std::string title() const { return config_.title_in(words()); }
    /// Outside the opening hours, with nobody there.
    bool is_asleep() const;
    /// While it asks "Still there?": how long the visitor has to answer.
    std::optional<double> seconds_to_answer() const;

    /// A finger comes down, or a key. Only this is a sign of life, since anything may rest on a screen.
    /// Returns whether that is all that it means, as when it starts a visit.
    bool press(bool in_a_corner);
    void release() { corner_held_.reset(); }
    /// A command for a visit does nothing once the visit has ended.
    void apply(const Command& command);
    void update(double seconds);

private:
    void on(const command::kiosk::Wake& /*request*/) { press(false); }
    void on(const command::kiosk::EndVisit& /*request*/) { end_visit(); }
    void on(const command::kiosk::TypePin& request) { desk_.type(request.key); }
    void on(const command::kiosk::Staff& request) { desk_.act(request.act); }
    void on(const command::kiosk::CloseGate& /*request*/) { desk_.go_back(); }
    void on(const command::kiosk::ChooseLanguage& request);
    void on(const command::kiosk::DropPicture& request);
    void on(const VisitCommand& command);

    void end_visit();
    /// Tells the store of any change, so that a visit is counted however it ends.
    void note_visit();

    Solvers solvers_;
    KioskConfig config_;
    Random random_;
    KioskOffice office_;
    Show show_;
    StaffDesk desk_;
    std::optional<Visit> visit_;
    VisitRecord noted_;
    std::optional<double> corner_held_;
    double idle_seconds_ = 0;
};

}  // namespace tilewise
