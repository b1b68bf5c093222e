#include "game/ui/records/records_screen.h"

#include <algorithm>

#include "game/model/play/captions.h"
#include "game/model/screen/commands.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/scrolling.h"
#include "game/ui/kit/sliders.h"
#include "game/ui/records/game_list.h"
#include "game/ui/records/progress_chart.h"

namespace tilewise::ui {
namespace {

template <typename Value>
Action choose_with(const Records& records, Value Category::* part, Value value) {
    Category category = records.standings().category;
    category.*part = value;
    return command::records::Choose{category};
}

Element category_sizes(const Records& records) {
    const Size size = records.standings().category.size;
    const std::vector<Size> sizes = records.sizes();
    const auto here = std::ranges::find(sizes, size);
    const auto next = std::next(here);
    return stepper("size", size_text(size),
                   here != sizes.begin() ? choose_with(records, &Category::size, *std::prev(here)) : Action(),
                   next != sizes.end() ? choose_with(records, &Category::size, *next) : Action());
}

Element category_levels(const Records& records) {
    std::vector<Segment> segments;
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::other}) {
        segments.push_back({std::string(name_of(level)), level == records.standings().category.level,
                            choose_with(records, &Category::level, level)});
    }
    return segmented("Level", std::move(segments));
}

Element category_help(const Records& records) {
    return switch_between<bool>(
        "Help", {{"On your own", false}, {"With help", true}}, records.standings().category.with_help,
        [&](bool with_help) { return choose_with(records, &Category::with_help, with_help); });
}

Element category_modes(const Records& records) {
    if (!records.has_other_modes()) return {};
    const std::vector<const GameKind*> kinds = kinds_to_choose();
    const auto here = std::ranges::find(kinds, &kind_of(records.standings().category.mode));
    const auto choose = [&](const GameKind* kind) {
        return choose_with(records, &Category::mode, kind->traits.mode);
    };
    return stepper("kind of game", std::string((*here)->traits.name),
                   *here != kinds.front() ? choose(here[-1]) : Action(),
                   *here != kinds.back() ? choose(here[1]) : Action());
}

Element export_records_button(const Records& records) {
    const Action save = [&records](Frame& frame) { frame.send(command::Save{records.csv_export()}); };
    return button("Export CSV", only_if(!records.all().empty(), save));
}

Element standings_figures(const Frame& frame, const Standings& standings) {
    const Font font = frame.metrics.is_phone ? Font::headline : Font::figure;
    const auto noted = [&](std::string name, const std::string& value, std::string note) {
        return column({figure(std::move(name), value, font), caption(std::move(note))}, {.gap = space::none});
    };
    const auto average = [&](const Average& of) {
        return noted(fmt::format("Average of {}", of.count), average_text(of.latest),
                     of.best ? "Best " + average_text(of.best) : fmt::format("After {} games", of.count));
    };
    const auto long_average = [&](const Average& of) {
        return frame.settings.speed_solving ? average(of) : Element();
    };
    const std::optional<double> excess = standings.mean_excess;
    return card(
        grid({noted("Games", with_commas(standings.games.size()), ""),
              noted("Best time", average_text(standings.best_seconds), "First tries only"),
              noted("Fewest moves", with_commas(standings.fewest_moves.value_or(0)), "Undone ones too"),
              noted("Over the shortest", excess ? "+" + mean_text(*excess) : "–",
                    excess ? "Moves, on average" : "Shortest not proven"),
              average(standings.averages[0]), average(standings.averages[1]),
              long_average(standings.averages[2]), long_average(standings.averages[3])}));
}

std::string why_no_games(const Records& records) {
    const Category& category = records.standings().category;
    if (category.with_help)
        return "Games with a hint, an auto-solve, or Help at Everything are kept here, apart from the rest.";
    if (category.level == Level::other)
        return "Games on your own boards, the ladder, famous puzzles, walks and exact distances are kept "
               "here.";
    if (records.all().empty()) return "Finish a game, and its time, moves and stars are kept here.";
    Category helped = category;
    helped.with_help = true;
    if (std::ranges::count(records.all(), helped, Category::of) > 0)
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
        [](RecordsPart part) { return command::records::Show{part}; });
    Element body;
    if (records.standings().games.empty()) {
        body = column({no_games_card(frame, records), export_records_button(records)});
    } else if (records.part() == RecordsPart::games) {
        body = column({parts, game_list(frame, records, width).grow()});
    } else {
        body =
            column({parts, scrolling(column({standings_figures(frame, records.standings()),
                                             progress_chart(records).grow(), export_records_button(records)}),
                                     records.edition())});
    }

    const Element size_and_help =
        row({category_sizes(records).grow(), category_help(records).grow()}, {.gap = space::tiny});
    const Element choices =
        column({size_and_help, category_levels(records), category_modes(records), records_fault(records)},
               {.gap = space::tiny});
    if (!is_on_its_side) return column({choices, body.grow()});
    return row(
        {with_width(scrolling(choices).grow(0), Span::exactly(choices_width)), with_width(body, {}).grow()},
        {.down = Place::stretch});
}

}  // namespace

Element RecordsScreen::view(const Frame& frame, Point room) {
    if (frame.metrics.is_phone) return records_on_a_phone(frame, records_, room);
    const float gap = frame.metrics.gap();
    const Element choices = row({category_sizes(records_), category_levels(records_), category_help(records_),
                                 category_modes(records_), spacer(), export_records_button(records_)},
                                {.gap = gap});
    const Element fault = records_fault(records_);
    if (records_.standings().games.empty())
        return column({choices, fault, no_games_card(frame, records_)}, {.gap = gap});

    constexpr float least_games_width = 470;
    constexpr float games_share = 0.42F;
    const Element figures = standings_figures(frame, records_.standings());
    const Element chart = progress_chart(records_).grow();
    if (room.x <= room.y)
        return column({choices, fault, figures, chart, game_list(frame, records_, room.x).grow(2)},
                      {.gap = gap});
    const float width = std::max(least_games_width, room.x * games_share);
    const Element both =
        row({with_width(chart, {}), with_width(game_list(frame, records_, width), Span::exactly(width))},
            {.gap = gap, .down = Place::stretch});
    return column({choices, fault, figures, both.grow()}, {.gap = gap});
}

}  // namespace tilewise::ui
