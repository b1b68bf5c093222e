#include "game/model/kiosk/staff_desk.h"

#include <algorithm>

namespace tilewise {
namespace {

/// None if the clock has been put back.
std::int64_t wait_left(const StaffLock& lock, std::int64_t now) {
    return now < lock.wrong_at ? 0 : std::max<std::int64_t>(0, lock.wrong_at + lock.wait - now);
}

}  // namespace

StaffDesk::StaffDesk(Executor& executor, const KioskConfig& config, KioskOffice office)
    : config_(config),
      office_(std::move(office)),
      consulting_(office_.saving),
      reading_(office_.saving),
      exporter_(executor, office_.files) {}

void StaffDesk::consult_lock(Decision decide) {
    const std::optional<std::string> fixed_pin = can_set_pin() ? std::nullopt : std::optional(config_.pin);
    consulting_.start(
        [store = office_.store, last = last_lock_, fixed_pin, decide = std::move(decide)](auto&) {
            Verdict verdict;
            const auto change = [&](StaffLock& lock) {
                if (last.wrong_at > lock.wrong_at) lock = {lock.pin, last.wrong_at, last.wait};
                verdict.page = decide(lock, fixed_pin ? fixed_pin : lock.pin);
                verdict.lock = lock;
            };
            if (const Expected<void> changed = store->change_lock(change); !changed) {
                StaffLock unknown;
                change(unknown);
                verdict.fault = changed.error();
            }
            return verdict;
        });
}

void StaffDesk::open(Way way) {
    if (is_open()) return;
    const bool needs_no_pin = way == Way::launch && config_.pin.empty();
    const bool opens_without_pin = way == Way::keyboard && !config_.may_have_missed_pin;
    consult_lock([=](StaffLock&, const std::optional<std::string>& pin) {
        if (needs_no_pin) return Page::counts;
        if (pin.has_value() && pin->empty()) return opens_without_pin ? Page::counts : Page::closed;
        return Page::pin;
    });
}

void StaffDesk::open_after_reload() {
    turn_to(Page::counts);
    news_ = config_.words()(phrase("The exhibit has been reloaded."));
}

void StaffDesk::try_pin(const std::string& digits) {
    consult_lock([digits, now = office_.clock().within_calendar().seconds](
                     StaffLock& lock, const std::optional<std::string>& pin) {
        // A child's guesses in the morning must not hold up the staff at night.
        constexpr int forgiven_after = 900;
        constexpr int longest_wait = 120;
        if (wait_left(lock, now) > 0) return Page::pin;
        if (pin == digits) return Page::counts;
        lock.wait = now - lock.wrong_at > forgiven_after ? 2 : std::clamp(2 * lock.wait, 2, longest_wait);
        lock.wrong_at = now;
        return Page::pin;
    });
}

void StaffDesk::type(KeypadKey key) {
    const bool has_keypad = page_ == Page::pin || page_ == Page::new_pin || page_ == Page::repeat_pin;
    if (!has_keypad || seconds_to_wait() > 0 || consulting_.is_running()) return;
    const std::optional<std::string> entered = digits_.press(key);
    if (!entered) return;
    if (page_ == Page::pin) {
        try_pin(*entered);
    } else if (page_ == Page::new_pin) {
        if (!read_pin(*entered)) return;
        new_pin_ = *entered;
        turn_to(Page::repeat_pin);
    } else if (*entered != new_pin_) {
        turn_to(Page::new_pin);
    } else {
        consult_lock([pin = new_pin_](StaffLock& lock, const std::optional<std::string>&) {
            lock = {.pin = pin, .wrong_at = lock.wrong_at};
            return Page::counts;
        });
    }
}

void StaffDesk::act(StaffAct act) {
    if (page_ == Page::quitting && act == StaffAct::quit) wants_to_quit_ = true;
    if (page_ != Page::counts) return;
    if (act == StaffAct::quit && can_quit()) turn_to(Page::quitting);
    if (act == StaffAct::reload) wants_reload_ = true;
    if (act == StaffAct::set_pin && can_set_pin()) turn_to(Page::new_pin);
    if (act == StaffAct::save_report || act == StaffAct::save_counts) {
        exports_due_.push_back(act);
        read_history();
    }
}

void StaffDesk::go_back() {
    consulting_.cancel();
    turn_to(page_ == Page::closed || page_ == Page::pin || page_ == Page::counts ? Page::closed
                                                                                 : Page::counts);
}

void StaffDesk::take_verdict(const Verdict& verdict) {
    last_lock_ = verdict.lock;
    wait_ = static_cast<double>(wait_left(last_lock_, office_.clock().within_calendar().seconds));
    notice_ = verdict.fault;
    news_.clear();
    if (can_set_pin() && last_lock_.pin.has_value() && last_lock_.pin->empty())
        news_ = config_.words()(phrase("No PIN is set, so no touch opens this screen."));
    if (page_ == Page::repeat_pin && verdict.fault.empty())
        news_ =
            config_.words()(phrase("The PIN is set. To come back here, press any corner for three seconds."));
    turn_to(verdict.page);
}

void StaffDesk::turn_to(Page page) {
    page_ = page;
    idle_seconds_ = 0;
    digits_.clear();
    if (page == Page::counts || page == Page::closed) new_pin_.clear();
    if (page == Page::counts) read_history();
    if (page == Page::closed) counts_.reset();
}

void StaffDesk::read_history() {
    reading_.start([store = office_.store](auto&) { return store->read_history(); });
}

void StaffDesk::take_history(KioskHistory history) {
    const int today = office_.clock().within_calendar().day();
    counts_.emplace(history.between(today, today), history.between(first_of_month(today), today));
    if (notice_.empty() && !history.gaps.empty()) notice_ = history.gaps.front();
    const auto shared = std::make_shared<const KioskHistory>(std::move(history));
    for (const StaffAct act : std::exchange(exports_due_, {})) {
        exporter_.save(act == StaffAct::save_report
                           ? Export{"kiosk-report.html",
                                    [shared, config = config_] { return report_page(*shared, config); }}
                           : Export{"kiosk-report.csv", [shared] { return report_table(*shared); }});
    }
}

void StaffDesk::update(double seconds) {
    idle_seconds_ += seconds;
    wait_ = std::max(0.0, wait_ - seconds);
    if (is_open() && idle_seconds_ >= (page_ == Page::pin ? 15 : 60)) turn_to(Page::closed);
    if (const auto verdict = consulting_.take(); verdict && *verdict) take_verdict(**verdict);
    if (auto history = reading_.take()) {
        if (*history) take_history(std::move(**history));
        if (!*history) notice_ = history->error();
    }
    if (std::optional<std::string> notice = exporter_.take_notice()) notice_ = std::move(*notice);
}

}  // namespace tilewise
