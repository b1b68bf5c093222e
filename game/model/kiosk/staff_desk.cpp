#include "game/model/kiosk/staff_desk.h"

#include "game/model/kiosk/config.h"

namespace tilewise {

StaffDesk::StaffDesk(Executor& executor, KioskOffice office, std::string title)
    : office_(std::move(office)),
      title_(std::move(title)),
      counting_(executor),
      exporter_(executor, office_.files) {
    counting_.start([read = office_.read_history, today = office_.clock().day()](auto&) {
        const KioskHistory history = read();
        return std::pair(history.between(today, today), history.between(first_of_month(today), today));
    });
}

void StaffDesk::act(StaffAct act) {
    const auto& read = office_.read_history;
    switch (act) {
        case StaffAct::reload: wish_ = Wish::reload; break;
        case StaffAct::quit: wish_ = Wish::quit; break;
        case StaffAct::ask_to_quit: page_ = Page::quitting; break;
        case StaffAct::set_pin:
            new_pin_.clear();
            if (can_set_pin()) page_ = Page::new_pin;
            break;
        case StaffAct::save_report:
            if (office_.files)
                exporter_.save(
                    {"kiosk-report.html", [read, title = title_] { return report_page(read(), title); }});
            break;
        case StaffAct::save_counts:
            if (office_.files) exporter_.save({"kiosk-report.csv", [read] { return report_table(read()); }});
            break;
    }
}

std::optional<std::string> StaffDesk::type(KeypadKey key) {
    std::optional<std::string> entered = page_ == Page::new_pin ? new_pin_.press(key) : std::nullopt;
    if (!entered || !read_pin(*entered)) return std::nullopt;
    office_.keep_pin(*entered);
    page_ = Page::counts;
    return entered;
}

void StaffDesk::update() {
    if (const auto counted = counting_.take(); counted && *counted) counts_ = **counted;
    if (std::optional<std::string> notice = exporter_.take_notice()) notice_ = std::move(*notice);
}

}  // namespace tilewise
