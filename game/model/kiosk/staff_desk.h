#pragma once

#include "game/model/core/digits.h"
#include "game/model/core/exporter.h"
#include "game/model/kiosk/commands.h"
#include "game/model/kiosk/exit_gate.h"
#include "game/model/kiosk/history.h"

namespace tilewise {

/// What a kiosk is given of the world, besides its counter. Without it, nothing is kept or read.
struct KioskOffice {
    WallClock clock = system_time;
    std::function<void(const VisitRecord&)> note_visit = [](const VisitRecord&) {};
    /// For the background.
    std::function<KioskHistory()> read_history = [] { return KioskHistory(); };
    std::shared_ptr<const Files> files;
    /// Null if the PIN is the config's, and so cannot be set at the screen.
    std::function<void(const std::string&)> keep_pin;
};

/// What staff can see and do behind the gate.
class StaffDesk {
public:
    enum class Page { counts, new_pin, quitting };
    enum class Wish { none, reload, quit };

    StaffDesk(Executor& executor, KioskOffice office, std::string title);

    void act(StaffAct act);
    /// Gives a new PIN once one is entered.
    std::optional<std::string> type(KeypadKey key);
    /// Returns false if there is no page to go back to.
    bool go_back() { return std::exchange(page_, Page::counts) != Page::counts; }
    void update();
    /// For the outcome of a reload.
    void tell(std::string notice) { notice_ = std::move(notice); }

    Page page() const { return page_; }
    bool can_set_pin() const { return office_.keep_pin != nullptr; }
    std::size_t digits_typed() const { return new_pin_.typed().size(); }
    /// Nothing until the log is read.
    const std::optional<std::pair<DayCounts, DayCounts>>& today_and_month() const { return counts_; }
    const std::string& notice() const { return notice_; }
    Wish take_wish() { return std::exchange(wish_, Wish::none); }

private:
    KioskOffice office_;
    std::string title_;
    Job<std::pair<DayCounts, DayCounts>> counting_;
    std::optional<std::pair<DayCounts, DayCounts>> counts_;
    Exporter exporter_;
    Page page_ = Page::counts;
    Digits new_pin_{longest_pin};
    std::string notice_;
    Wish wish_ = Wish::none;
};

}  // namespace tilewise
