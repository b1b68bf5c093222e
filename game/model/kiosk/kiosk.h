#pragma once

#include "game/model/kiosk/commands.h"
#include "game/model/kiosk/exit_gate.h"
#include "game/model/kiosk/show.h"
#include "game/model/kiosk/staff_desk.h"
#include "game/model/kiosk/visit.h"

namespace tilewise {

/// An exhibit without its window: the show, until someone visits, and again once they have gone.
class Kiosk {
public:
    static constexpr double last_call = 10;

    Kiosk(Solvers solvers, KioskConfig config, Random random, Counter count, KioskOffice office = {});
    Kiosk(const Kiosk&) = delete;
    Kiosk& operator=(const Kiosk&) = delete;
    ~Kiosk();

    const KioskConfig& config() const { return config_; }
    const Show& show() const { return show_; }
    /// Null during the show.
    const Visit* visit() const { return visit_ ? &*visit_ : nullptr; }
    const ExitGate& gate() const { return gate_; }
    /// Null unless the gate is passed.
    const StaffDesk* desk() const { return desk_ ? &*desk_ : nullptr; }
    /// The visitor's language, or else the first.
    const Phrasebook& words() const {
        return visit_ && !gate_.is_asking() ? visit_->words() : config_.words();
    }
    std::string title() const { return config_.title.value_or(words()("title")); }
    /// Outside the opening hours, with nobody there.
    bool is_asleep() const;
    bool wants_to_quit() const { return wants_to_quit_; }
    /// Whether staff have asked for the folder to be read again, once.
    bool take_reload() { return std::exchange(wants_reload_, false); }
    void tell_staff(std::string notice);
    /// While it asks "Still there?": how long the visitor has to answer.
    std::optional<double> seconds_to_answer() const;

    /// A finger comes down, or a key. Only this is a sign of life, since anything may rest on a screen.
    /// Returns whether that is all that it means, as when it starts a visit.
    bool press(bool in_a_corner);
    void release();
    /// A command for a visit does nothing once the visit has ended.
    void apply(const KioskCommand& command);
    void update(double seconds);

private:
    void on(const command::kiosk::Wake&);
    void on(const command::kiosk::EndVisit&);
    void on(const command::kiosk::TypePin& request);
    void on(const command::kiosk::Staff& request);
    void on(const command::kiosk::ChooseLanguage& request);
    void on(const command::kiosk::DropPicture& request);
    void on(const command::kiosk::CloseGate&);
    void on(const VisitCommand& command);

    void begin_visit();
    void end_visit();
    void follow_gate();

    Solvers solvers_;
    KioskConfig config_;
    Random random_;
    Counter count_;
    KioskOffice office_;
    Show show_;
    std::optional<Visit> visit_;
    ExitGate gate_;
    std::optional<StaffDesk> desk_;
    WallTime visit_began_;
    double idle_seconds_ = 0;
    bool wants_to_quit_ = false;
    bool wants_reload_ = false;
};

}  // namespace tilewise
