#include "game/ui/kiosk/game_panels.h"

#include <array>

#include "game/ui/board/picture_tiles.h"
#include "game/ui/kiosk/readings.h"
#include "game/ui/kit/cards.h"

namespace tilewise::ui {
namespace {

namespace ask = command::kiosk;

constexpr float panel_gap = space::medium;

std::string bounds_wording(const Phrasebook& words, Bounds bounds) {
    return bounds.is_exact() ? words.number(bounds.least) : words("at-least", bounds.least);
}

Element two_abreast(const Element& left, const Element& right) {
    return grid({with_width(left, {}), with_width(right, {})}, {.gap = panel_gap});
}

std::string prompt_wording(const Phrasebook& words, const Visit& visit) {
    const Play& play = *visit.play();
    if (visit.has_way_failed()) return words("way-failed");
    if (visit.is_watching() && play.playback() != nullptr)
        return words("watching", play.playback()->length() - play.playback()->position());
    if (play.hint()) return words("hint-shown");
    return words(play.wants_advice() ? "thinking" : "how-to-play");
}

Element prompt(const Lettering& lettering, const Visit& visit) {
    constexpr int long_way = 888;
    const Phrasebook& words = lettering.words;
    const std::array all{words("way-failed"), words("watching", long_way), words("hint-shown"),
                         words("thinking"), words("how-to-play")};
    return lettering.write_among(prompt_wording(words, visit), all, lettering.sizes.plain);
}

Element goal_card(const Lettering& lettering, const Game& game) {
    constexpr float readable_cell = 38;
    const float roomy_side = lettering.shape == Shape::wide ? 210 : 150;
    const Size size = game.goal().size();
    const float least_side = readable_cell * real(std::max(size.width, size.height));
    const Element count =
        column({lettering.note("goal", Align::right),
                lettering.figure(lettering.words.number(game.move_count()), "moves", {}, "00").grow()},
               {.gap = space::none});
    return card(row({count.grow(), goal_picture(game.goal(), {least_side, std::max(least_side, roomy_side)})},
                    {.down = Place::stretch}));
}

Element estimates_card(const Lettering& lettering, const Analysis& analysis) {
    const Phrasebook& words = lettering.words;
    std::vector<Reading> readings;
    for (std::size_t index = 0; index < analysis.now().estimates.size(); ++index) {
        const HeuristicInfo* const heuristic = &*analysis.estimators()[index].info;
        if (is_shown_to_visitors(words, *heuristic))
            readings.push_back({heuristic, words.number(static_cast<int>(analysis.now().estimates[index]))});
    }
    readings.push_back({nullptr, bounds_wording(words, analysis.now().distance)});
    return card(placed(readings_list(lettering, readings), Place::stretch));
}

Element playing_panel(const Lettering& lettering, const Visit& visit) {
    const Play& play = *visit.play();
    const Element goal = goal_card(lettering, play.game());
    const Element estimates = estimates_card(lettering, play.analysis());
    const Element cards = lettering.shape != Shape::wide
                              ? two_abreast(goal, estimates)
                              : column({goal.grow(), estimates.grow()}, {.gap = panel_gap});
    const Element hint = lettering.button(play.hint() ? "play-hint" : "hint", ask::Hint{}, Look::primary);
    const Element show = visit.is_watching() ? lettering.button("stop", ask::TakeOver{})
                                             : lettering.button("show-me", ask::OfferWays{});
    return column({prompt(lettering, visit), cards.grow(), two_abreast(hint, show),
                   two_abreast(lettering.button("start-again", ask::StartAgain{}),
                               lettering.button("new-puzzle", ask::OfferLevels{}))},
                  {.gap = panel_gap});
}

Element way_button(const Lettering& lettering, std::string_view way) {
    const std::string key = "way-" + std::string(way);
    const std::string name = lettering.words(key);
    const std::string about = lettering.words(key + "-about");
    const Element content = column({lettering.write(name, lettering.sizes.large, Ink::accent),
                                    lettering.write(about, smallest_kiosk_font)},
                                   {.gap = space::tiny, .down = Place::centre});
    return pressable(padded(content, {space::large, space::small}), {.label = name, .value = about},
                     ask::ShowWay{find_strategy(way)});
}

Element ways_panel(const Lettering& lettering) {
    Elements parts{
        padded(lettering.write(lettering.words("ways"), lettering.sizes.large), {space::none, space::small})};
    for (const std::string_view way : kiosk_strategies.ways)
        parts.push_back(way_button(lettering, way).grow());
    parts.push_back(lettering.button("back", ask::TakeOver{}));
    return column(std::move(parts), {.gap = panel_gap});
}

std::string verdict_wording(const Phrasebook& words, const Record& record) {
    const std::optional<int> excess = record.excess();
    if (!excess) return words("fewest-unknown");
    return *excess == 0 ? words("perfect") : words("excess", *excess);
}

Element result_card(const Lettering& lettering, const Record& record) {
    const Phrasebook& words = lettering.words;
    const bool was_shown = record.help.auto_solve;
    const Element figures = two_abreast(
        column({lettering.figure(words.number(record.moves_made), was_shown ? "moves" : "your-moves")}),
        column({lettering.figure(bounds_wording(words, record.shortest), "fewest-moves")}));
    return card(
        column({lettering.heading(was_shown ? "shown" : "solved", Ink::good),
                was_shown ? Element() : stars(record.stars(), lettering.sizes.figure.em), figures,
                lettering.write(verdict_wording(words, record), lettering.sizes.plain)},
               {.gap = lettering.shape != Shape::wide ? space::small : space::wide, .down = Place::centre}));
}

Element finish_panel(const Lettering& lettering, const Record& record) {
    const Element done = lettering.button("done", ask::EndVisit{});
    Elements parts{result_card(lettering, record).grow()};
    if (record.help.auto_solve) {
        parts.push_back(lettering.button("try-it", ask::StartAgain{}, Look::primary));
        parts.push_back(two_abreast(lettering.button("new-puzzle", ask::OfferLevels{}), done));
    } else {
        parts.push_back(lettering.button("new-puzzle", ask::OfferLevels{}, Look::primary));
        parts.push_back(two_abreast(lettering.button("start-again", ask::StartAgain{}), done));
    }
    return column(std::move(parts), {.gap = panel_gap});
}

}  // namespace

Element game_panel(const Lettering& lettering, const Visit& visit) {
    if (visit.page() == Visit::Page::ways) return ways_panel(lettering);
    if (visit.page() == Visit::Page::finished) return finish_panel(lettering, visit.play()->record());
    return playing_panel(lettering, visit);
}

}  // namespace tilewise::ui
