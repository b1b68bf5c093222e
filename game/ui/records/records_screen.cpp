#include "game/ui/records/records_screen.h"

#include "game/ui/kit/plot.h"

namespace tilewise::ui {
namespace {

constexpr float game_stars_height = 16;

/// The widths that make the rows line up, though each is laid out alone.
struct GameColumns {
    Span time;
    Span moves;
    bool are_on_one_line;
};

GameColumns game_columns(const Frame& frame, float width) {
    const float date = frame.paint.width_of("2000-00-00 00:00", Font::caption);
    const float time = frame.paint.width_of("Paused: 00.000 s", Font::caption);
    const float moves = frame.paint.width_of("000 (+00)", Font::body);
    const float rating = stars(0, game_stars_height).width(frame).natural;
    const float spacing = 5 * space::small + 2 * frame.metrics.padding().x;
    return {{0, time}, Span::exactly(moves), date + time + moves + rating + spacing <= width};
}

Element game_row(const Record& record, std::ptrdiff_t number, bool is_picked, const GameColumns& columns) {
    const std::string day = record.daily ? "Daily " + date_text(*record.daily) : date_text(record.finished);
    const std::string over = record.excess() ? fmt::format(" (+{})", with_commas(*record.excess())) : "";
    const Align time_align = columns.are_on_one_line ? Align::right : Align::left;

    const Element date = caption_label(day);
    const Element mark = label(record.was_distance_hidden().value_or(false) ? "Distance hidden" : "",
                               Font::caption, Ink::good);
    const Element small_time = text(record_time_text(record), Font::caption, Ink::muted, time_align);
    const Element time =
        record.has_fair_time()
            ? first_that_fits(
                  {label(record_time_text(record), Font::label, &Theme::text, time_align), small_time})
            : small_time;
    const Element moves = at_least(
        label(with_commas(record.moves_made) + over, Font::body, &Theme::text, Align::right), columns.moves);
    const Element rating = record.kind().is_series ? Element() : stars(record.stars(), game_stars_height);

    const ColumnStyle close{.gap = space::none};
    const Element content =
        columns.are_on_one_line
            ? row({column({date, mark}, close).grow(), at_least(time, columns.time), moves, rating})
            : column({row({flexible(time), moves, rating}), row({date.grow(), mark}, {.gap = space::none})},
                     close);
    return pressable(placed(padded(content, {space::small, space::tiny / 2}), Place::stretch),
                     {.label = "Game " + with_commas(number), .value = day, .is_selected = is_picked},
                     command::records::Pick{record.id}, is_picked ? Look::selected : Look::quiet);
}

/// A card, `width` wide, with the games of the standings, the newest first, and what to do with the picked
/// one. There must be games.
Element game_list(const Frame& frame, const Records& records, float width) {
    const GameColumns columns = game_columns(frame, width);
    const std::vector<int>& games = records.standings().games;
    const auto row_at = [&records, &games, columns](std::ptrdiff_t index) {
        const std::ptrdiff_t number = std::ssize(games) - index;
        const Record& record = records.all()[games[static_cast<std::size_t>(number - 1)]];
        return game_row(record, number, record.id == records.picked(), columns);
    };
    const auto fetch = [&](std::string words, Purpose purpose) {
        return button(std::move(words), command::records::Fetch{records.picked().value(), purpose}).grow();
    };
    // On a phone, the switch that shows this card is its title.
    const Element title = frame.metrics.is_phone ? Element() : label("Games", Font::title).grow();
    return card(column({row({title, caption("Time, and moves (over the shortest)")}),
                        list(std::ssize(games), row_at, {.gap = space::tiny / 2, .key = records.edition()}),
                        row({fetch("Replay", Purpose::replay), fetch("Review", Purpose::review),
                             fetch("Try again", Purpose::try_again)})}));
}

void draw_trend(const Frame& frame, Rect area, const Trend& trend) {
    constexpr float mark_pitch = 36;
    constexpr int most_marks = 5;
    Axis up = Axis::up_to(std::max(1.0, std::ranges::max(trend.dots)),
                          std::min(most_marks, static_cast<int>(area.h / mark_pitch)));
    if (trend.measure == GameMeasure::time) up.text = clock_text;
    const Plot plot(frame, area, {.least = -0.5, .most = static_cast<double>(trend.dots.size()) - 0.5}, up);
    std::vector<Point> points;
    points.reserve(trend.dots.size());
    for (const double dot : trend.dots) points.push_back(plot.at(static_cast<double>(points.size()), dot));

    constexpr std::size_t crowd = 40;
    const float radius = points.size() > crowd ? 2.5F : 4.5F;
    frame.paint.polyline(points, faded(frame.theme.open, 0.6F), 2);
    for (const Point point : points) frame.paint.disc(point, radius, frame.theme.open);
}

/// A card with the trend of the standings, which must have games.
Element progress_chart(const Records& records) {
    const Trend& trend = records.trend();
    const Element measures =
        switch_between<GameMeasure>("Chart", {{"Time", GameMeasure::time}, {"Moves", GameMeasure::moves}},
                                    trend.measure, sending<command::records::Chart>);
    const Element plot =
        canvas({.height = {110, 170}}, [&trend](Frame& frame, Rect area) { draw_trend(frame, area, trend); });

    const std::vector<int>& games = records.standings().games;
    const auto date_of = [&](int place, Align align) {
        return caption_label(date_text(records.all()[place].finished.day()), align).grow();
    };
    const Element first = date_of(games.front(), Align::left);
    const Element last = date_of(games.back(), Align::right);
    const Element grain = caption(
        trend.games_a_dot > 1 ? count_of(trend.games_a_dot, "game") + " to a dot" : "", Align::centre);
    const Element foot = first_that_fits(
        {row({first, grain, last}), column({row({first, last}), grain}, {.gap = space::none})});
    return card(column({card_heading("Game by game", measures), plot.grow(), foot}));
}

Form<Category> category_form(const Records& records) {
    return {records.standings().category, sending<command::records::Choose>};
}

/// Steps through the values of one part of the category.
template <typename Value>
Element category_stepper(const std::string& name, std::string words, const Records& records,
                         Value Category::* part, const std::vector<Value>& values) {
    const auto here = std::ranges::find(values, records.standings().category.*part);
    const auto choose = category_form(records).setter(part);
    return stepper(name, std::move(words), here != values.begin() ? choose(here[-1]) : Action(),
                   here + 1 != values.end() ? choose(here[1]) : Action());
}

Element category_sizes(const Records& records) {
    return category_stepper("size", size_text(records.standings().category.size), records, &Category::size,
                            records.sizes());
}

Element category_levels(const Records& records) {
    std::vector<std::pair<std::string, Level>> levels;
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::other})
        levels.emplace_back(name_of(level), level);
    return category_form(records).choice("Level", &Category::level, levels);
}

Element category_help(const Records& records) {
    return category_form(records).choice("Help", &Category::with_help,
                                         {{"On your own", false}, {"With help", true}});
}

Element category_modes(const Records& records) {
    if (!records.has_other_modes()) return {};
    std::vector<Mode> modes;
    for (const GameKind* kind : kinds_to_choose()) modes.push_back(kind->traits.mode);
    const std::string name(kind_of(records.standings().category.mode).traits.name);
    return category_stepper("kind of game", name, records, &Category::mode, modes);
}

Element export_records_button(const Records& records) {
    const Action save = lazily([&records] { return command::Save{records.csv_export()}; });
    return button("Export CSV", only_if(!records.all().empty(), save));
}

Element standings_figures(const Frame& frame, const Standings& standings) {
    const Font font = frame.metrics.is_phone ? Font::headline : Font::figure;
    const auto noted = [&](std::string name, const std::string& value, std::string note) {
        return column({figure(std::move(name), value, font), caption(std::move(note))}, {.gap = space::none});
    };
    const std::optional<double> excess = standings.mean_excess;
    Elements figures{
        noted("Games", with_commas(standings.games.size()), ""),
        noted("Best time", average_text(standings.best_seconds), "First tries only"),
        noted("Fewest moves", with_commas(standings.fewest_moves.value_or(0)), "Undone ones too"),
        noted("Over the shortest", excess ? "+" + mean_text(*excess) : "–",
              excess ? "Moves, on average" : "Shortest not proven")};
    for (const Average& of : std::span(standings.averages).first(frame.settings.speed_solving ? 4 : 2)) {
        figures.push_back(
            noted(fmt::format("Average of {}", of.count), average_text(of.latest),
                  of.best ? "Best " + average_text(of.best) : fmt::format("After {} games", of.count)));
    }
    return card(grid(std::move(figures)));
}

std::string why_no_games(const Records& records) {
    const Category& category = records.standings().category;
    if (category.with_help)
        return "Games with a hint, an auto-solve, or Help at Everything are kept here, apart from the rest.";
    if (category.level == Level::other)
        return "Games on your own boards, the ladder, famous puzzles, walks and exact distances are kept "
               "here.";
    if (records.all().empty()) return "Finish a game, and its time, moves and stars are kept here.";
    if (std::ranges::count(records.all(), copy_with(category, &Category::with_help, true), Category::of) > 0)
        return "Your games of this size and level had help, so they are under With help.";
    return "Your games are of another size, level or kind.";
}

Element no_games_card(const Frame& frame, const Records& records) {
    if (!records.is_read()) return card(spacer()).grow();
    constexpr float widest = 520;
    constexpr Span button_width{0, 200};
    const bool is_phone = frame.metrics.is_phone;
    const Category& category = records.standings().category;
    // A full shuffle would count as Hard, whereas a walk is kept under Other.
    const Deal deal{.size = category.size,
                    .shuffle = category.level == Level::other ? Shuffle::walk : shuffle_for(category.level)};
    const Element play =
        obvious(button("Play a " + size_text(deal.size), command::NewGame{deal}, Look::primary));
    const Element words =
        column({text(records.all().empty() ? "No games yet" : "None of this kind yet",
                     is_phone ? Font::title : Font::headline, {}, Align::centre),
                text(why_no_games(records), is_phone ? Font::body : Font::prose, Ink::muted, Align::centre),
                placed(at_least(play, button_width), Place::centre)},
               {.gap = space::medium});
    return card(scrolling(placed(words, Place::centre, Place::centre, widest))).grow();
}

Element records_fault(const Records& records) {
    return text(records.fault(), Font::body, Ink::bad, Align::centre);
}

/// There is room for the summary or the games, and a switch between them.
Element records_on_a_phone(const Frame& frame, const Records& records, Point room) {
    constexpr float choices_share = 0.38F;
    const bool is_on_its_side = room.x > room.y;
    const float choices_width = is_on_its_side ? room.x * choices_share : 0;
    const float width = is_on_its_side ? room.x - choices_width - space::small : room.x;

    const Element parts = switch_between<RecordsPart>(
        "Show", {{"Summary", RecordsPart::summary}, {"Games", RecordsPart::games}}, records.part(),
        sending<command::records::Show>);
    Element body;
    if (records.standings().games.empty()) {
        body = column({no_games_card(frame, records), export_records_button(records)});
    } else if (records.part() == RecordsPart::games) {
        body = column({parts, game_list(frame, records, width).grow()});
    } else {
        const Elements summary{standings_figures(frame, records.standings()), progress_chart(records).grow(),
                               export_records_button(records)};
        body = column({parts, scrolling(column(summary), records.edition())});
    }

    const Element size_and_help =
        row({category_sizes(records).grow(), category_help(records).grow()}, {.gap = space::tiny});
    const Element choices =
        column({size_and_help, category_levels(records), category_modes(records), records_fault(records)},
               {.gap = space::tiny});
    if (!is_on_its_side) return column({choices, body.grow()});
    return row({with_width(scrolling(choices).grow(0), Span::exactly(choices_width)), flexible(body)},
               {.down = Place::stretch});
}

}  // namespace

Element records_view(const Frame& frame, const Records& records, Point room) {
    if (frame.metrics.is_phone) return records_on_a_phone(frame, records, room);
    const float gap = frame.metrics.gap();
    const Element choices = row({category_sizes(records), category_levels(records), category_help(records),
                                 category_modes(records), spacer(), export_records_button(records)},
                                {.gap = gap});
    const Element fault = records_fault(records);
    if (records.standings().games.empty())
        return column({choices, fault, no_games_card(frame, records)}, {.gap = gap});

    constexpr float least_games_width = 470;
    constexpr float games_share = 0.42F;
    const Element figures = standings_figures(frame, records.standings());
    const Element chart = progress_chart(records).grow();
    if (room.x <= room.y)
        return column({choices, fault, figures, chart, game_list(frame, records, room.x).grow(2)},
                      {.gap = gap});
    const float width = std::max(least_games_width, room.x * games_share);
    const Element both = beside(chart, game_list(frame, records, width), width, gap);
    return column({choices, fault, figures, both.grow()}, {.gap = gap});
}

}  // namespace tilewise::ui
