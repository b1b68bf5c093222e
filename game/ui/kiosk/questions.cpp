#include <cmath>

#include "game/ui/kiosk/pages.h"
#include "game/ui/kit/keypad.h"
#include "game/ui/kit/scrolling.h"

namespace tilewise::ui {
namespace {

std::uint64_t whole_seconds(double seconds) {
    return static_cast<std::uint64_t>(std::ceil(seconds));
}

Element covering_card(const Lettering& lettering, Elements parts, float gap, float width) {
    const Element content = padded(column(std::move(parts), {.gap = gap}), {space::medium, space::large});
    if (lettering.shape == Shape::wide) return placed(card(content), Place::centre, Place::centre, width);
    return lettering.stacked({}, placed(card(content), Place::centre, Place::end, width));
}

/// A dot for each digit typed, or what was wrong with the last ones.
Element pin_display(const Lettering& lettering, const StaffDesk& desk) {
    constexpr float dot_radius = 9;
    constexpr float dot_pitch = 30;
    constexpr int long_wait = 120;
    const std::array longest{lettering.words("wrong-pin", long_wait), lettering.words("pins-differ")};
    std::string complaint;
    if (desk.seconds_to_wait() > 0)
        complaint = lettering.words("wrong-pin", whole_seconds(desk.seconds_to_wait()));
    if (desk.have_pins_differed() && desk.digits_typed() == 0) complaint = lettering.words("pins-differ");
    const Element dots =
        canvas({{}, {dot_pitch, 2 * dot_pitch}},
               [count = static_cast<int>(desk.digits_typed())](Frame& frame, Rect rect) {
                   const Rect line = rect.centred(dot_pitch * real(count), dot_pitch);
                   for (int dot = 0; dot < count; ++dot)
                       frame.paint.disc(line.column(dot, count).centre(), dot_radius, frame.theme.text);
               });
    return layers({dots, lettering.write_among(complaint, longest, smallest_kiosk_font, Ink::bad)});
}

constexpr float gate_width = 560;

Element back_from_gate(const Lettering& lettering) {
    return lettering.button("back", command::kiosk::CloseGate{});
}

Element staff_button(const Lettering& lettering, const std::string& key, StaffAct act,
                     Look look = Look::plain) {
    return lettering.button(key, command::kiosk::Staff{act}, look);
}

Element pin_card(const Lettering& lettering, const std::string& key) {
    const StaffDesk& desk = lettering.kiosk.desk();
    const auto press = [&](KeypadKey pressed) {
        return only_if(desk.seconds_to_wait() == 0, command::kiosk::TypePin{pressed});
    };
    const Element answers =
        evenly({back_from_gate(lettering),
                lettering.button("enter", press({KeypadKey::Kind::enter}), Look::primary)});
    return covering_card(lettering,
                         {lettering.large(key), pin_display(lettering, desk),
                          keypad(3, lettering.sizes.large, press), answers},
                         space::medium, gate_width);
}

Element counts_table(const Lettering& lettering, const StaffDesk& desk) {
    const auto cell = [&](const std::string& words, Ink ink) {
        return lettering.write(words, lettering.sizes.plain, ink).grow();
    };
    const Phrasebook& words = lettering.words;
    std::vector<TableRow> rows{
        {{spacer(), cell(words("today"), Ink::muted), cell(words("this-month"), Ink::muted)}}};
    const auto [today, month] = desk.today_and_month().value_or(std::pair<VisitCounts, VisitCounts>());
    const auto count = [&](std::uint64_t number) {
        return cell(desk.today_and_month() ? words.number(number) : "…", {});
    };
    for (const auto& [key, part] : {std::pair("count-visits", &VisitCounts::visits),
                                    {"count-games", &VisitCounts::games},
                                    {"count-solved", &VisitCounts::solved},
                                    {"count-hinted", &VisitCounts::hinted},
                                    {"count-shown", &VisitCounts::shown}})
        rows.push_back({{lettering.write(words(key), lettering.sizes.plain, Ink::muted, Align::left).grow(),
                         count(today.*part), count(month.*part)}});
    return table(std::move(rows));
}

/// The first is whole, and the rest scroll.
Element problems_list(const std::vector<std::string>& problems) {
    constexpr int most_lines = 8;
    if (problems.empty()) return {};
    const auto problem_at = [&problems](std::ptrdiff_t index) {
        const std::string place =
            problems.size() > 1 ? fmt::format("{}/{}  ", index + 1, problems.size()) : "";
        return abridged(place + problems[index], most_lines, smallest_kiosk_font, Ink::accent);
    };
    return list(std::ssize(problems), problem_at, {.gap = space::small, .rows_wanted = 2});
}

Element desk_card(const Lettering& lettering, const StaffDesk& desk) {
    constexpr float width = 900;
    constexpr int lines_of_a_notice = 3;
    const auto told = [](const std::string& words) {
        return words.empty()
                   ? Element()
                   : announced(abridged(words, lines_of_a_notice, smallest_kiosk_font, Ink::accent));
    };
    return covering_card(
        lettering,
        {lettering.large("staff"), counts_table(lettering, desk), told(desk.news()),
         desk.notice().empty() ? problems_list(lettering.kiosk.config().problems) : told(desk.notice()),
         evenly({staff_button(lettering, "save-report", StaffAct::save_report),
                 staff_button(lettering, "save-counts", StaffAct::save_counts)}),
         evenly({staff_button(lettering, "reload", StaffAct::reload),
                 desk.can_set_pin() ? staff_button(lettering, "set-pin", StaffAct::set_pin) : Element()}),
         evenly({back_from_gate(lettering),
                 desk.can_quit() ? staff_button(lettering, "quit", StaffAct::quit) : Element()})},
        space::medium, width);
}

Element last_call_card(const Lettering& lettering, double seconds_left) {
    constexpr float width = 640;
    const std::string warning = lettering.words("leaving-in", whole_seconds(seconds_left));
    return covering_card(
        lettering,
        {lettering.heading("still-there"), lettering.write(warning, lettering.sizes.plain, Ink::muted),
         lettering.button("carry-on", command::kiosk::Wake{}, Look::primary)},
        2 * space::large, width);
}

Element languages_card(const Lettering& lettering) {
    constexpr float width = 700;
    return covering_card(lettering,
                         {lettering.heading("choose-language"), language_options(lettering),
                          lettering.button("back", command::kiosk::OfferLanguages{false})},
                         space::large, width);
}

Element quitting_card(const Lettering& lettering) {
    const Element answers =
        evenly({back_from_gate(lettering), staff_button(lettering, "quit", StaffAct::quit, Look::primary)});
    return covering_card(lettering, {lettering.large("ask-quit"), answers}, 2 * space::large, gate_width);
}

}  // namespace

Element question_card(const Lettering& lettering) {
    switch (lettering.kiosk.desk().page()) {
        case StaffDesk::Page::pin: return pin_card(lettering, "ask-pin");
        case StaffDesk::Page::new_pin: return pin_card(lettering, "new-pin");
        case StaffDesk::Page::repeat_pin: return pin_card(lettering, "repeat-pin");
        case StaffDesk::Page::counts: return desk_card(lettering, lettering.kiosk.desk());
        case StaffDesk::Page::quitting: return quitting_card(lettering);
        case StaffDesk::Page::closed: break;
    }
    const std::optional<double> seconds_left = lettering.kiosk.seconds_to_answer();
    return seconds_left ? last_call_card(lettering, *seconds_left) : languages_card(lettering);
}

}  // namespace tilewise::ui
