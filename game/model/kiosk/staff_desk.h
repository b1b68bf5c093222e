#pragma once

#include "game/model/core/exporter.h"
#include "game/model/kiosk/commands.h"
#include "game/model/kiosk/config.h"
#include "game/model/kiosk/history.h"

namespace tilewise {

/// What a kiosk is given of the world.
struct KioskOffice {
    Executor& saving;  ///< for all work on the store
    std::shared_ptr<KioskStore> store = std::make_shared<KioskStore>();
    std::shared_ptr<const Files> files;
    WallClock clock = system_time;
    /// Whether, unless the config has a PIN, one is set at the screen.
    bool keeps_pin = false;
    bool can_quit = true;  ///< a web page has nowhere to go
};

/// The staff screen, and the way in to it.
class StaffDesk {
public:
    enum class Page { closed, pin, counts, new_pin, repeat_pin, quitting };
    enum class Way {
        corner,    ///< asks for the PIN, and without one does nothing
        keyboard,  ///< asks for the PIN, and opens if there is certainly none
        launch,    ///< asks only for the config's PIN, since whoever starts the program owns the device
    };

    /// The config must outlive it.
    StaffDesk(Executor& executor, const KioskConfig& config, KioskOffice office);

    void open(Way way);
    /// For staff who were at the desk that this one replaces.
    void open_after_reload();
    /// Each wrong PIN doubles the wait before keys count again.
    void type(KeypadKey key);
    void act(StaffAct act);
    void go_back();
    /// It closes by itself, unless someone is at it.
    void note_touch() { idle_seconds_ = 0; }
    void update(double seconds);
    void tell(std::string notice) { notice_ = std::move(notice); }
    /// Why the host cannot keep the store; empty once it can.
    void note_storage(std::string fault) { storage_fault_ = std::move(fault); }

    Page page() const { return page_; }
    bool is_open() const { return page_ != Page::closed; }
    bool can_set_pin() const { return office_.keeps_pin && config_.pin.empty(); }
    bool can_quit() const { return office_.can_quit; }
    std::size_t digits_typed() const { return digits_.typed().size(); }
    double seconds_to_wait() const { return page_ == Page::pin ? wait_ : 0; }
    /// Whether the two typings of a new PIN were not the same.
    bool have_pins_differed() const { return page_ == Page::new_pin && !new_pin_.empty(); }
    /// Nothing until the store is read.
    const std::optional<std::pair<VisitCounts, VisitCounts>>& today_and_month() const { return counts_; }
    /// Of the PIN or a reload. It stands beside any notice, and so hides no fault.
    const std::string& news() const { return news_; }
    const std::string& notice() const { return notice_.empty() ? storage_fault_ : notice_; }
    bool is_busy() const { return consulting_.is_running() || reading_.is_running(); }
    bool wants_to_quit() const { return wants_to_quit_; }
    /// Whether staff have asked for the folder to be read again, once.
    bool take_reload() { return std::exchange(wants_reload_, false); }

private:
    struct Verdict {
        Page page = Page::closed;
        StaffLock lock;
        std::string fault;
    };
    /// Is given the lock and the PIN in force, if that is known, and says which page is to come.
    using Decision = std::function<Page(StaffLock& lock, const std::optional<std::string>& pin)>;

    void consult_lock(Decision decide);
    void try_pin(const std::string& digits);
    void take_verdict(const Verdict& verdict);
    void turn_to(Page page);
    void read_history();
    void take_history(KioskHistory history);

    const KioskConfig& config_;
    KioskOffice office_;
    Page page_ = Page::closed;
    double idle_seconds_ = 0;
    Digits digits_{longest_pin};
    std::string new_pin_;
    Job<Verdict> consulting_;
    StaffLock last_lock_;  ///< keeps the wait when the store cannot
    double wait_ = 0;
    Job<KioskHistory> reading_;
    std::optional<std::pair<VisitCounts, VisitCounts>> counts_;
    std::vector<StaffAct> exports_due_;
    Exporter exporter_;
    std::string news_;
    std::string notice_;
    std::string storage_fault_;
    bool wants_to_quit_ = false;
    bool wants_reload_ = false;
};

}  // namespace tilewise
