#include "game/ui/kiosk/game_panels.h"

#include <array>

#include "game/ui/board/picture_tiles.h"
#include "game/ui/kiosk/fittings.h"
#include "game/ui/kiosk/readings.h"
#include "game/ui/kit/cards.h"

namespace tilewise::ui {
namespace {

namespace ask = command::kiosk;

constexpr float panel_gap = space::medium;

std::string bounds_wording(const Phrasebook& words, Bounds bounds) {
    return bounds.is_exact() ? words.number(bounds.least) : words("at-least", bounds.least);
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
    const bool is_over = visit.page() == Visit::Page::celebrating;
    const Element news =
        lettering.write(words(is_over ? ending_key(visit.result().help) : "solved-with-hints"),
                        lettering.sizes.large, Ink::good);
    const Element help = lettering.write_among(prompt_wording(words, visit), all, lettering.sizes.plain);
    return is_over ? layers({unseen(help), announced(news)}) : layers({help, unseen(news)});
}

Element goal_card(const Lettering& lettering, const Game& game) {
    constexpr float readable_cell = 38;
    const float roomy_side = lettering.shape == Shape::wide ? 210 : 150;
    const Size size = game.goal().size();
    const float least_side = readable_cell * real(std::max(size.width, size.height));
    const Element count = column(
        {lettering.note("goal", Align::right), lettering.figure(game.move_count(), "moves", {}, 88).grow()},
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

}  // namespace

std::string ending_key(const HelpUsed& help) {
    if (help.auto_solve) return "shown";
    return help.hints > 0 ? "solved-with-hints" : "solved";
}

Element game_facts(const Lettering& lettering, const Visit& visit) {
    const Play& play = *visit.play();
    const Element goal = goal_card(lettering, play.game());
    const Element estimates = estimates_card(lettering, play.analysis());
    if (lettering.shape == Shape::wide)
        return column({prompt(lettering, visit), goal.grow(), estimates.grow()}, {.gap = panel_gap});
    return column({evenly({goal, estimates}), prompt(lettering, visit)},
                  {.gap = space::large, .down = Place::end});
}

Element game_controls(const Lettering& lettering, const Visit& visit) {
    const Element hint =
        lettering.button(visit.play()->hint() ? "play-hint" : "hint", ask::Hint{}, Look::primary);
    const Element show = visit.is_watching() ? lettering.button("stop", ask::TakeOver{})
                                             : lettering.button("show-me", ask::OfferWays{});
    const Element others = evenly({lettering.button("start-again", ask::StartAgain{}),
                                   lettering.button("new-puzzle", ask::OfferLevels{})});
    Element controls = column({evenly({hint, show}), with_languages(lettering, others)}, {.gap = panel_gap});
    return visit.page() == Visit::Page::celebrating ? unseen(controls) : controls;
}

Element ways_panel(const Lettering& lettering) {
    Elements parts{
        padded(lettering.write(lettering.words("ways"), lettering.sizes.large), {space::none, space::small})};
    for (const std::string_view way : kiosk_ways) parts.push_back(way_button(lettering, way).grow());
    parts.push_back(with_languages(lettering, lettering.button("back", ask::TakeOver{})));
    return column(std::move(parts), {.gap = panel_gap});
}

}  // namespace tilewise::ui
