#include "game/ui/records/game_list.h"

#include "game/model/play/captions.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/scrolling.h"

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

    const Element date = label(day, Font::caption, Ink::muted);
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
            : column({row({with_width(time, {}).grow(), moves, rating}),
                      row({date.grow(), mark}, {.gap = space::none})},
                     close);
    return pressable(placed(padded(content, {space::small, space::tiny / 2}), Place::stretch),
                     {.label = "Game " + with_commas(number), .value = day, .is_selected = is_picked},
                     command::records::Pick{record.id}, is_picked ? Look::selected : Look::quiet);
}

}  // namespace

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

}  // namespace tilewise::ui
