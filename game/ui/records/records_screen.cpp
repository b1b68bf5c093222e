#include "game/ui/records/records_screen.h"

#include "game/model/play/captions.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void RecordsScreen::draw_categories(Frame& frame, Rect row) {
    Category category = records_.standings().category;
    const std::vector<Size> sizes = records_.sizes();
    const auto place = std::ranges::find(sizes, category.size) - sizes.begin();
    category.size = sizes[place + stepper(frame, row.cut_left(150, gap), "size", size_text(category.size),
                                          place > 0, place + 1 < std::ssize(sizes))];
    if (button(frame, row.cut_right(120, gap), "Export CSV", {.enabled = !records_.all().empty()}))
        frame.defer([this] { session_.export_records(); });
    switch_between(frame, row.cut_left(std::min(340.0F, row.w * 0.55F), gap),
                   {level_names.begin(), level_names.end()}, category.level);
    switch_between(frame, row.cut_left(std::min(270.0F, row.w)), {"On your own", "With help"},
                   category.with_help);
    if (category != records_.standings().category)
        frame.defer([this, category] { records_.choose(category); });
}

void RecordsScreen::draw_figures(const Frame& frame, Rect rect) const {
    const Standings& standings = records_.standings();
    const auto time = [](std::optional<double> seconds) {
        return seconds ? precise_time_text(*seconds) : "–";
    };
    const auto best = [&](const Average& average, int count) {
        return average.best ? "Best " + time(average.best) : fmt::format("After {} games", count);
    };
    const std::array<std::array<std::string, 3>, 6> figures{{
        {"Games", with_commas(standings.games.size()), ""},
        {"Best time", time(standings.best_seconds), "First tries only"},
        {"Fewest moves", with_commas(standings.fewest_moves.value_or(0)), "Undone ones too"},
        {"Over the shortest", standings.mean_excess ? "+" + mean_text(*standings.mean_excess) : "–",
         standings.mean_excess ? "Moves, on average" : "Shortest not proven"},
        {"Average of 5", time(standings.of_5.latest), best(standings.of_5, 5)},
        {"Average of 12", time(standings.of_12.latest), best(standings.of_12, 12)},
    }};
    const Rect inside = card(frame, rect);
    for (int index = 0; const auto& [caption, value, note] : figures) {
        Rect column = inside.column(index++, figures.size(), 8);
        frame.paint.text(column.cut_bottom(20), note, Font::caption, frame.theme.muted);
        draw_figure(frame, column, caption, value, Font::figure);
    }
}

void RecordsScreen::draw_game(Frame& frame, Rect row, const Record& record) {
    const Theme& theme = frame.theme;
    if (button(frame, row, "", {.look = record.id == picked_ ? Look::selected : Look::quiet, .id = "game"})) {
        picked_ = record.id;
        frame.keep_animating();
    }
    row = row.inset(10, 0);
    draw_stars(frame, row.cut_right(54, gap).centred(54, 16), record.stars());
    const std::string over = record.excess() ? fmt::format(" (+{})", with_commas(*record.excess())) : "";
    frame.paint.text(row.cut_right(row.w * 0.3F), with_commas(record.moves_made) + over, Font::body,
                     theme.text, Align::right);
    frame.paint.text(row.cut_right(row.w * 0.4F), record_time_text(record),
                     record.has_fair_time() ? Font::label : Font::caption,
                     record.has_fair_time() ? theme.text : theme.muted, Align::right);
    if (record.was_distance_hidden().value_or(false))
        frame.paint.text(row.cut_bottom(row.h / 2), "Distance hidden", Font::caption, theme.good);
    frame.paint.text(row, record.daily ? "Daily " + date_text(*record.daily) : date_text(record.finished),
                     Font::caption, theme.muted);
}

void RecordsScreen::draw_games(Frame& frame, Rect rect) {
    Rect area = card(frame, rect).inset(-8, 0);
    const Rect buttons = area.cut_bottom(42, 8);
    Rect headings = area.cut_top(28, 2).inset(10, 0);
    frame.paint.text(headings, "Games", Font::title, frame.theme.text);
    frame.paint.text(headings, "Time, and moves (over the shortest)", Font::caption, frame.theme.muted,
                     Align::right);
    const std::vector<int>& games = records_.standings().games;
    scroller_.draw(frame, area, std::ssize(games), 42, [&](Rect row, std::int64_t index) {
        draw_game(frame, row.inset(0, 1), records_.all()[games[games.size() - 1 - index]]);
    });
    for (int index = 0; const std::string_view label : {"Replay", "Review", "Try again"}) {
        if (button(frame, buttons.column(index, 3, 8), label))
            records_.fetch(picked_, static_cast<Records::Purpose>(index));
        ++index;
    }
}

void RecordsScreen::draw_nothing(Frame& frame, Rect rect) {
    Rect area = card(frame, rect).centred(520, 170);
    if (!records_.is_read()) return;
    const Category category = records_.standings().category;
    frame.paint.text(area.cut_top(36, 8), records_.all().empty() ? "No games yet" : "None of this kind yet",
                     Font::headline, frame.theme.text, Align::centre);
    frame.paint.paragraph(
        area.cut_top(64, 8),
        category.with_help
            ? "Games with a hint, an auto-solve, or Help at Everything are kept here, apart from the rest."
        : category.level == Level::other
            ? "Games on your own boards, famous puzzles, walks and exact distances are kept here."
        : records_.all().empty()
            ? "Finish a game, and its time, moves and stars are kept here."
            : "Your games are under another size or level, or under With help. Choose above.",
        Font::prose, frame.theme.muted, Align::centre);
    const Deal deal{.size = category.size, .shuffle = static_cast<Shuffle>(category.level)};
    if (!button(frame, area.cut_top(48).centred(200, 48), "Play a " + size_text(deal.size),
                {.look = Look::primary}))
        return;
    frame.send(command::NewGame{deal});
    frame.defer([this] { session_.show(ScreenId::play); });
}

void RecordsScreen::draw(Frame& frame, Rect area) {
    draw_categories(frame, area.cut_top(42, gap));
    if (const std::string& fault = records_.fault(); !fault.empty()) {
        const float height = frame.paint.height_of(fault, Font::body, area.w);
        frame.paint.paragraph(area.cut_top(height, gap), fault, Font::body, frame.theme.bad, Align::centre);
    }
    const Standings& standings = records_.standings();
    if (standings.games.empty()) return draw_nothing(frame, area);
    if (std::exchange(edition_, records_.edition()) != records_.edition()) {
        picked_ = records_.all()[standings.games.back()].id;
        scroller_ = {};
    }
    draw_figures(frame, area.cut_top(108, gap));
    draw_games(frame, area.w > area.h ? area.cut_right(std::max(470.0F, area.w * 0.42F), gap)
                                      : area.cut_bottom(area.h * 0.58F, gap));
    chart_.draw(frame, area, records_);
}

}  // namespace tilewise::ui
