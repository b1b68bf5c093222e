#pragma once

#include "game/model/kiosk/commands.h"
#include "game/model/kiosk/exit_gate.h"
#include "game/model/kiosk/show.h"
#include "game/model/kiosk/visit.h"

namespace tilewise {

/// An exhibit without its window: the show, until someone visits, and again once they have gone.
class Kiosk {
public:
    static constexpr double last_call = 10;

    Kiosk(Solvers solvers, KioskConfig config, Random random, Counter count);

    const KioskConfig& config() const { return config_; }
    const Show& show() const { return show_; }
    /// Null during the show.
    const Visit* visit() const { return visit_ ? &*visit_ : nullptr; }
    const ExitGate& gate() const { return gate_; }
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
    void on(const command::kiosk::Quit&);
    void on(const command::kiosk::CloseGate&);
    void on(const VisitCommand& command);

    void begin_visit();
    void end_visit();

    Solvers solvers_;
    KioskConfig config_;
    Random random_;
    Counter count_;
    Show show_;
    std::optional<Visit> visit_;
    ExitGate gate_;
    double idle_seconds_ = 0;
};

}  // namespace tilewise
