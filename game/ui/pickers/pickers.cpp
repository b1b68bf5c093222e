#include "game/ui/pickers/pickers.h"

#include <chrono>

#include "game/model/play/captions.h"
#include "game/ui/board/board_art.h"
#include "game/ui/board/picture_tiles.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/pickers/ladder_picture.h"
#include "solver/puzzle/solvability.h"

namespace tilewise::ui {
namespace {

constexpr Span card_picture_side{60, 60};

Element calendar_leaf(int day, bool is_solved) {
    return canvas(board_canvas({1, 1}, card_picture_side), [=](Frame& frame, Rect rect) {
        const float side = std::min(rect.w, rect.h);
        Rect leaf = rect.centred(side, side);
        frame.paint.fill(leaf, frame.theme.tile.face, 8);
        frame.paint.fill(leaf.cut_top(side * 0.24F), is_solved ? frame.theme.good : frame.theme.accent, 6);
        const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
        frame.paint.number(leaf.centre(), static_cast<int>(unsigned{date.day()}), leaf.h * 0.7F,
                           frame.theme.tile.number);
    });
}

}  // namespace

Element method_picker(const MethodChoice& choice, bool has_captions) {
    const HeuristicChoice heuristic = choice.method.heuristic_in_use();
    const auto list = [&](const std::string& name, std::string_view value, Action open) {
        const Element control = dropdown(name, std::string(value), std::move(open));
        return has_captions ? field(name, control) : control;
    };
    const Element lists =
        grid({list("Strategy", choice.method.strategy->label, command::OpenDialog{dialog::Strategy{choice}}),
              list("Heuristic", heuristic ? heuristic->label : "None to choose",
                   only_if(static_cast<bool>(heuristic), command::OpenDialog{dialog::Heuristic{choice}}))});
    return row(
        {lists.grow(), icon_button(Icon::options, "Options", command::OpenDialog{dialog::Options{choice}})},
        {.down = Place::end});
}

Element lineup_picker(MethodOwner owner, const Lineup& lineup, Size size) {
    const std::vector<Method> methods = lineup.methods(size);
    std::vector<const StrategyInfo*> entered;
    for (const auto& [strategy, heuristic] : lineup.entrants) entered.push_back(strategy);
    const std::string count =
        fmt::format("{} {}", methods.size(), methods.size() == 1 ? "strategy" : "strategies");
    return row({dropdown("Strategies", count, command::OpenDialog{dialog::ChooseLineup{owner, lineup, size}}),
                icon_button(Icon::options, "Options",
                            command::OpenDialog{dialog::Options{{owner, lineup.options, size, entered}}})});
}

Element board_picker(const Puzzle& puzzle) {
    constexpr float side = 32;
    const Element boards =
        row({still_board(puzzle.start, puzzle.goal, Span::exactly(side)), label("→", Font::body, Ink::muted),
             still_board(puzzle.goal, puzzle.goal, Span::exactly(side))},
            {.gap = space::tiny});
    const NamedGoal* const named = name_of_goal(puzzle.goal);
    return dropdown("Choose a board", named != nullptr ? std::string(named->label) : "Own goal",
                    command::OpenDialog{dialog::ChooseBoard{}}, boards);
}

Elements offers_for_unsolvable(const Puzzle& puzzle) {
    Elements offers;
    for (const NamedGoal* named : reachable_goals(puzzle.start)) {
        const Puzzle other{puzzle.start, named->make(puzzle.goal.size()), puzzle.origin};
        offers.push_back(small_button(fmt::format("Use {} goal", named->id), command::UsePuzzle{other},
                                      offers.empty() ? Look::primary : Look::plain));
    }
    offers.push_back(small_button(mending_text(puzzle), command::UsePuzzle{mended(puzzle)},
                                  offers.empty() ? Look::primary : Look::plain));
    return offers;
}

Element goal_picker(const GoalChoice& current, const std::function<Action(const NamedGoal&)>& choose) {
    std::vector<Segment> segments;
    segments.reserve(named_goals.size());
    for (const NamedGoal& named : named_goals)
        segments.push_back({std::string(named.label), current == GoalChoice(named), choose(named)});
    return segmented("Goal", std::move(segments));
}

Element preset_card(const Preset& preset) {
    const Puzzle& puzzle = preset.puzzle;
    return choice_card({.title = puzzle.origin,
                        .about = preset.about,
                        .picture = still_board(puzzle.start, puzzle.goal, card_picture_side)},
                       command::UsePuzzle{puzzle});
}

Element daily_card(const Records& records) {
    const Streak& streak = records.streak();
    return choice_card({.title = "Daily puzzle",
                        .about = streak.has_today ? "Solved. There is a new one tomorrow."
                                                  : "One 4×4 a day, the same for everyone.",
                        .footnote = streak_text(streak),
                        .picture = calendar_leaf(records.today(), streak.has_today)},
                       command::PlayDaily{});
}

Element ladder_card(const Records& records) {
    const BestStars& stars = records.rung_stars();
    const Element picture = stars.empty()
                                ? thumbnail(std::string(own_pictures.front().first), card_picture_side)
                                : ladder_picture(stars.rbegin()->first, stars, card_picture_side);
    return choice_card({.title = "Ladder",
                        .about = "From two moves to the hardest 4×4, with pictures to uncover.",
                        .footnote = stars.empty() ? "" : fmt::format("{} solved.", stars.size()),
                        .picture = picture},
                       command::OpenDialog{dialog::Ladder{}});
}

}  // namespace tilewise::ui
