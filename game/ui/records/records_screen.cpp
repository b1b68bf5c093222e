#include "game/ui/records/records_screen.h"

#include "game/ui/kit/plot.h"

namespace tilewise::ui {
namespace {

constexpr float game_stars_height = 16;

bool are_in_slides(const Standings& standings) {
    return standings.category.metric == Metric::slides;
}

/// The widths that make the rows line up, though each is laid out alone.
struct GameColumns {
    Span time;
    Span moves;
    bool are_on_one_line;
};

GameColumns game_columns(const Frame& frame, float width) {
    Record paused;
    paused.seconds = 40;
    paused.was_paused = true;
    const float date = frame.paint.width_of(worded_date(paused.finished), Font::caption);
    const float time = frame.paint.width_of(record_time_text(paused), Font::caption);
    const float moves = frame.paint.width_of("000 (+00)", Font::body);
    const float rating = stars(0, game_stars_height).width(frame).natural;
    const float spacing = 5 * space::small + 2 * frame.metrics.padding().x;
    return {{0, time}, Span::exactly(moves), date + time + moves + rating + spacing <= width};
}

Element game_row(const Record& record, std::ptrdiff_t number, bool is_picked, const GameColumns& columns) {
    const std::string day =
        // Translators: the daily puzzle of that day. Room is tight.
        record.daily ? tr("Daily {date}", {{"date", worded_date(*record.daily)}})
                     : worded_date(record.finished);
    const std::string over = record.excess() ? fmt::format(" (+{})", with_commas(*record.excess())) : "";
    const Align time_align = columns.are_on_one_line ? Align::right : Align::left;

    const Element date = caption_label(day);
    // Translators: marks a game in which the true distance was never shown. Room is tight.
    const Element mark = label(record.was_distance_hidden().value_or(false) ? tr("Distance hidden") : "",
                               Font::caption, Ink::good);
    const Element small_time = text(record_time_text(record), Font::caption, Ink::muted, time_align);
    const Element time =
        record.has_fair_time()
            ? first_that_fits(
                  {label(record_time_text(record), Font::label, &Theme::text, time_align), small_time})
            : small_time;
    const Element moves =
        at_least(label(isolated(with_commas(record.count()) + over), Font::body, &Theme::text, Align::right),
                 columns.moves);
    const Element rating = record.kind().is_series ? Element() : stars(record.stars(), game_stars_height);

    const ColumnStyle close{.gap = space::none};
    const Element content =
        columns.are_on_one_line
            ? row({column({date, mark}, close).grow(), at_least(time, columns.time), moves, rating})
            : column({row({flexible(time), moves, rating}), row({date.grow(), mark}, {.gap = space::none})},
                     close);
    return pressable(placed(padded(content, {space::small, space::tiny / 2}), Place::stretch),
                     {.label = tr("Game {number}", {{"number", with_commas(number)}}),
                      .value = day,
                      .is_selected = is_picked},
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
    const Element title = frame.metrics.is_phone ? Element() : label(tr("Games"), Font::title).grow();
    return card(column(
        {row({title, caption(are_in_slides(records.standings())
                                 // Translators: heads rows such as "41.270 s  58 (+6)".
                                 ? tr("Time, and slides (over the shortest)")
                                 : tr("Time, and moves (over the shortest)"))}),
         list(std::ssize(games), row_at, {.gap = space::tiny / 2, .key = records.edition()}),
         row({fetch(tr_in("a verb", "Replay"), Purpose::replay),
              fetch(tr_in("a verb", "Review"), Purpose::review), fetch(tr("Try again"), Purpose::try_again),
              icon_button(Icon::share, tr("Share"),
                          command::records::Fetch{records.picked().value(), Purpose::share})},
             {.gap = space::tiny})}));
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
    const Element measures = switch_between<GameMeasure>(
        tr("Chart"),
        {{tr("Time"), GameMeasure::time},
         {are_in_slides(records.standings()) ? tr("Slides") : tr("Moves"), GameMeasure::moves}},
        trend.measure, sending<command::records::Chart>);
    const Element plot =
        canvas({.height = {110, 170}}, [&trend](Frame& frame, Rect area) { draw_trend(frame, area, trend); });

    const std::vector<int>& games = records.standings().games;
    const auto date_of = [&](int place, Align align) {
        return caption_label(worded_date(records.all()[place].finished.day()), align).grow();
    };
    const Element first = date_of(games.front(), Align::left);
    const Element last = date_of(games.back(), Align::right);
    const Element grain = caption(
        // Translators: each dot of the chart stands for so many games.
        trend.games_a_dot > 1 ? tr_count("{n} game to a dot", "{n} games to a dot", trend.games_a_dot) : "",
        Align::centre);
    const Element foot = first_that_fits(
        {row({first, grain, last}), column({row({first, last}), grain}, {.gap = space::none})});
    return card(column({card_heading(tr("Game by game"), measures), plot.grow(), unmirrored(foot)}));
}

Element standings_figures(const Frame& frame, const Standings& standings) {
    const Font font = frame.metrics.is_phone ? Font::headline : Font::figure;
    const auto noted = [&](std::string name, const std::string& value, std::string note) {
        return column({figure(std::move(name), value, font), caption(std::move(note))}, {.gap = space::none});
    };
    const std::optional<double> excess = standings.mean_excess;
    const bool in_slides = are_in_slides(standings);
    const std::string mean_note = in_slides ? tr("Slides, on average") : tr("Moves, on average");
    Elements figures{noted(tr_in("a count", "Games"), with_commas(standings.games.size()), ""),

                     noted(tr("Best time"), average_text(standings.best_seconds),
                           // Translators: under "Best time": only such games count.
                           tr("New board, no pause")),
                     noted(in_slides ? tr("Fewest slides") : tr("Fewest moves"),
                           standings.fewest_moves ? with_commas(*standings.fewest_moves) : "–",
                           // Translators: "count" is a verb: they are included.
                           in_slides ? tr("Undone slides count") : tr("Undone moves count")),
                     // Translators: how many more moves than the shortest solution has.
                     noted(tr("Over the shortest"), excess ? isolated("+" + mean_text(*excess)) : "–",
                           excess ? mean_note : tr("Shortest not proven"))};
    for (const Average& of : std::span(standings.averages).first(frame.settings.speed_solving ? 4 : 2)) {
        // Translators: a speed-solver's average time, of so many games in a row.
        figures.push_back(noted(tr("Average of {count}", {{"count", of.count}}), average_text(of.latest),
                                // Translators: the best such average.
                                of.best ? tr("Best {time}", {{"time", average_text(of.best)}})
                                        : tr_count("After {n} game", "After {n} games", of.count)));
    }
    return card(grid(std::move(figures), {.gap = space::medium}));
}

Element no_games_card(const Frame& frame, const Records& records) {
    if (!records.is_read()) return card(spacer()).grow();
    constexpr float widest = 520;
    constexpr Span button_width{0, 200};
    const bool is_phone = frame.metrics.is_phone;
    const Element play = obvious(button(tr_in("a verb", "Play"), command::ShowScreen{"play"}, Look::primary));
    const Element words =
        column({text(tr("No games yet"), is_phone ? Font::title : Font::headline, {}, Align::centre),
                text(tr("Finish a game, and its time, moves and stars are kept here."),
                     is_phone ? Font::body : Font::prose, Ink::muted, Align::centre),
                placed(at_least(play, button_width), Place::centre)},
               {.gap = space::medium});
    return card(scrolling(placed(words, Place::centre, Place::centre, widest))).grow();
}

/// There is room for the summary or the games, and a switch between them.
Element category_on_a_phone(const Frame& frame, const Records& records, Point room) {
    const Element back = icon_button(Icon::back, tr("All records"),
                                     command::records::Show{RecordsPart::overview}, Look::quiet);
    const Element title =
        row({back, flexible(text(category_text(records.standings().category), Font::title))},
            {.gap = space::tiny});
    const Element parts = switch_between<RecordsPart>(
        tr_in("what is on show", "Show"),
        {{tr("Summary"), RecordsPart::summary}, {tr("Games"), RecordsPart::games}}, records.part(),
        sending<command::records::Show>);
    const Element summary =
        column({standings_figures(frame, records.standings()), progress_chart(records).grow()});
    const Element body = records.part() == RecordsPart::games ? game_list(frame, records, room.x).grow()
                                                              : scrolling(summary, records.edition());
    const Element top =
        room.x > room.y ? row({title.grow(), parts}) : column({title, parts}, {.gap = space::none});
    return column({top, body});
}

Element category_on_a_desktop(const Frame& frame, const Records& records, float width) {
    constexpr float least_games_width = 470;
    constexpr float least_chart_width = 300;
    const float gap = frame.metrics.gap();
    const Element title = label(category_text(records.standings().category), Font::headline);
    const Element figures = standings_figures(frame, records.standings());
    const Element chart = progress_chart(records).grow();
    if (width >= least_games_width + least_chart_width) {
        const Element both =
            beside(chart, game_list(frame, records, least_games_width), least_games_width, gap);
        return column({title, figures, both.grow()}, {.gap = gap});
    }
    constexpr float games_height = 380;
    return scrolling(
        column({title, figures, chart, at_least_high(game_list(frame, records, width), games_height).grow(2)},
               {.gap = gap}),
        records.edition());
}

}  // namespace

Element records_view(const Frame& frame, const Records& records, Point room) {
    constexpr float overview_share = 0.44F;
    constexpr float widest_overview = 400;
    const float gap = frame.metrics.gap();
    const Element fault = text(records.fault(), Font::body, Ink::bad, Align::centre);
    if (records.standings().games.empty())
        return column({fault, no_games_card(frame, records)}, {.gap = gap});
    const bool shows_overview = !frame.metrics.is_phone || records.part() == RecordsPart::overview;
    const Element overview = shows_overview ? scrolling(records_overview(frame, records)) : Element();
    if (frame.metrics.is_phone)
        return column({fault, shows_overview ? overview : category_on_a_phone(frame, records, room).grow()});
    const float width = std::min(room.x * overview_share, widest_overview);
    const Element both = row({with_width(overview.grow(0), Span::exactly(width)),
                              flexible(category_on_a_desktop(frame, records, room.x - width - space::large))},
                             {.gap = space::large, .down = Place::stretch});
    return column({fault, both.grow()}, {.gap = gap});
}

}  // namespace tilewise::ui
