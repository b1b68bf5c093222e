#include "game/ui/pickers/pickers.h"

/// Today and the ladder, as New and Records show them.
namespace tilewise::ui {
namespace {

constexpr int days_a_week = 7;

void draw_week(const Frame& frame, Rect rect, const Records& records) {
    static constexpr std::array initials{
        phrase_in("Monday in one letter", "M"),    phrase_in("Tuesday in one letter", "T"),
        phrase_in("Wednesday in one letter", "W"), phrase_in("Thursday in one letter", "T"),
        phrase_in("Friday in one letter", "F"),    phrase_in("Saturday in one letter", "S"),
        phrase_in("Sunday in one letter", "S")};
    const Theme& theme = frame.theme;
    const int monday = monday_of(records.today());
    for (int place = 0; place < days_a_week; ++place) {
        const int day = monday + place;
        const Rect room = frame.sided(rect.column(place, days_a_week), rect);
        const float side = std::min({room.w - space::tiny, room.h - space::small, 34.0F});
        const Rect disc = room.centred(side, side);
        const bool is_solved = records.streak().solved.contains(day);
        const bool is_to_come = day > records.today();
        frame.paint.disc(disc.centre(), side / 2,
                         is_solved ? theme.tile_at_home.face : faded(theme.line, is_to_come ? 0.35F : 1));
        if (day == records.today()) frame.paint.outline(disc.inset(-2.5F), theme.accent, side, 2);
        if (is_solved) {
            const Point at = disc.centre();
            frame.paint.stroke({at + Point{-5.5F, 0}, at + Point{-1.5F, 4.5F}, at + Point{6, -4.5F}},
                               theme.tile_at_home.number, 2.4F);
        } else {
            frame.paint.text(room, initials.at(place).text(), Font::caption_bold,
                             is_to_come ? theme.muted : theme.text, Align::centre);
        }
    }
}

Element week_button(const Records& records) {
    constexpr float least_day_width = 30;
    const int monday = monday_of(records.today());
    const std::set<int>& solved = records.streak().solved;
    const auto this_week = std::distance(solved.lower_bound(monday), solved.upper_bound(records.today()));
    const Element week = canvas({.width = Span::exactly(days_a_week * least_day_width)},
                                [&records](Frame& frame, Rect rect) { draw_week(frame, rect, records); });
    return pressable(week,
                     {.label = tr("Past days"),
                      .value = tr_count("{n} day solved this week", "{n} days solved this week", this_week)},
                     command::OpenDialog{dialog::Calendar{records.today(), records.usual_tier()}},
                     Look::quiet);
}

Element tier_button(const Records& records, const TierInfo& info) {
    constexpr float stars_height = 12;
    const BestStars& best = records.daily_stars(info.tier);
    const auto earned = best.find(records.today());
    const bool is_solved = earned != best.end();
    const Element under = is_solved ? placed(stars(earned->second, stars_height), Place::centre)
                                    : label(size_text(info.size), Font::caption, Ink::muted, Align::centre);
    const Element face = column({label(std::string(info.name), Font::label, {}, Align::centre),
                                 layers({room_for("0", Font::caption), under})},
                                {.gap = space::none, .down = Place::centre});
    const bool is_the_next = !records.streak().has_today && info.tier == records.usual_tier();
    return pressable(padded(face, {space::tiny, space::tiny}),
                     {.label = tr("{name}: {value}", {{"name", tr("Today")}, {"value", info.name}}),
                      .value = is_solved ? tr_count("{n} star", "{n} stars", earned->second) : ""},
                     command::PlayDaily{.tier = info.tier}, is_the_next ? Look::primary : Look::plain);
}

}  // namespace

Element today_panel(const Records& records) {
    const int days = records.streak().days;
    const Element streak = label(days > 0 ? tr_count("{n} day in a row", "{n} days in a row", days) : "",
                                 Font::caption_bold, Ink::accent);
    const bool can_be_saved = !records.streak().solved.contains(records.today() - 1) &&
                              records.streak().solved.contains(records.today() - 2);
    const Element note =
        can_be_saved
            // Translators: one of yesterday's three daily puzzles.
            ? caption(tr("Solve one of yesterday's to keep your streak. Tap the week."), Align::centre)
            : Element();
    Elements buttons;
    for (const TierInfo& info : tiers) buttons.push_back(flexible(tier_button(records, info)));
    return column({card_heading(tr("Today"), streak), week_button(records), note,
                   row(std::move(buttons), {.down = Place::stretch})},
                  {.gap = space::tiny});
}

Element ladder_card(const Records& records) {
    constexpr Span picture_side = {48, 48};
    const BestStars& best = records.rung_stars();
    const Ladder& ladder = records.ladder();
    const std::optional<int> next = ladder.next(best);
    const std::string about =
        // Translators: a rung is a puzzle of the ladder, and its par is the fewest moves that solve it.
        next ? tr("Rung {rung} of {total}, par {par}",
                  {{"rung", *next + 1}, {"total", ladder.size()}, {"par", *ladder.rungs[*next].target}})
             : tr("Every rung is solved.");
    const Element picture =
        best.empty() ? Element() : ladder_picture(best.rbegin()->first, best, picture_side);
    const Element words =
        // Translators: a series of ever harder puzzles.
        column({label(tr("Ladder"), Font::title), caption(about),
                progress_bar(static_cast<double>(best.size()) / std::max(1, ladder.size()))},
               {.gap = space::tiny / 2});
    return pressable(
        padded(row({flexible(words), picture}, {.gap = space::medium}), {space::medium, space::small}),
        {.label = tr("Ladder"), .value = about},
        next ? Action(command::records::PlayRung{*next}) : Action(command::OpenDialog{dialog::Ladder{}}));
}

}  // namespace tilewise::ui
