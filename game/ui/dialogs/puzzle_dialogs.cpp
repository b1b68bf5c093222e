#include "game/ui/dialogs/puzzle_dialogs.h"

#include "game/model/play/captions.h"
#include "game/model/screen/commands.h"
#include "game/ui/board/picture_tiles.h"
#include "game/ui/dialogs/size_steppers.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/sliders.h"
#include "game/ui/pickers/pickers.h"
#include "solver/puzzle/scramble.h"

namespace tilewise::ui {
namespace {

/// Of each half of a dialog that has two where there is room.
constexpr float least_half_width = 330;

/// The action that changes one part of a deal.
template <typename Part>
Action deal_with(Deal deal, Part Deal::* part, Part value) {
    deal.*part = std::move(value);
    return command::ChangeDialog{dialog::NewGame{std::move(deal)}};
}

Element size_field(const Deal& deal) {
    const auto resize = [&](Size size) {
        Deal resized = deal;
        if (size != deal.size && deal.goal.arrangement() != nullptr) resized.goal = {};
        return deal_with(resized, &Deal::size, size);
    };
    std::vector<std::pair<std::string, Size>> usual;
    for (const int side : {3, 4, 5, 6, 10}) usual.emplace_back(size_text({side, side}), Size{side, side});
    return field(
        "Size", column({switch_between("Size", usual, deal.size, resize), size_steppers(deal.size, resize)}));
}

Element goal_field(const Deal& deal) {
    constexpr Span preview_side{44, 64};
    const Element choices = goal_picker(
        deal.goal, [&](const NamedGoal& named) { return deal_with(deal, &Deal::goal, GoalChoice(named)); });
    return row({field(deal.goal.arrangement() != nullptr ? "Goal: your own" : "Goal", choices).grow(),
                still_board(deal.goal_board(), deal.goal_board(), preview_side)},
               {.down = Place::end});
}

Element amount_control(const std::string& name, const Deal& deal, int Deal::* part, int most) {
    const int value = std::min(deal.*part, most);
    const auto choose = [deal, part](int chosen) { return deal_with(deal, part, chosen); };
    return row({whole_slider(name, value, 1, most, choose),
                whole_stepper(name, std::to_string(value), value, 1, most, choose)})
        .grow();
}

Element shuffle_details(const Deal& deal, std::optional<int> farthest) {
    switch (deal.shuffle) {
        case Shuffle::easy: return caption("Only a few tiles are out of place.");
        case Shuffle::medium: return caption("Well mixed, but no tile has had long to wander.");
        case Shuffle::uniform:
            return caption("A full shuffle: any board that can be solved, each as likely as the next.");
        case Shuffle::distance:
            return column({farthest ? placed(amount_control("distance", deal, &Deal::distance, *farthest),
                                             Place::stretch)
                                    : Element(),
                           caption("The shortest solution has exactly this many moves.")});
        case Shuffle::walk: break;
    }
    const bool is_random = deal.random_walk_steps;
    const Element surprise = button("Surprise me", deal_with(deal, &Deal::random_walk_steps, !is_random),
                                    is_random ? Look::primary : Look::plain);
    const Element steps = is_random ? text(fmt::format("From 1 to {} steps", longest_walk))
                                    : amount_control("steps", deal, &Deal::walk_steps, longest_walk);
    return column(
        {row({surprise, steps}), caption("Random steps from the goal. The way back may be shorter.")});
}

Element shuffle_field(const Deal& deal, std::optional<int> farthest) {
    const Element choices = switch_between<Shuffle>(
        "Shuffle",
        {{"Easy", Shuffle::easy},
         {"Medium", Shuffle::medium},
         {"Hard", Shuffle::uniform},
         {"Walk", Shuffle::walk},
         {"Exact", Shuffle::distance}},
        deal.shuffle, [&](Shuffle shuffle) { return deal_with(deal, &Deal::shuffle, shuffle); });
    return field("Shuffle", column({choices, shuffle_details(deal, farthest)}));
}

Element mode_field(const Deal& deal) {
    std::vector<std::pair<std::string, Mode>> modes;
    for (const GameKind* kind : kinds_to_choose()) modes.emplace_back(kind->traits.name, kind->traits.mode);
    return field("Kind of game", switch_between("Kind of game", modes, deal.mode, [&](Mode mode) {
                     return deal_with(deal, &Deal::mode, mode);
                 }));
}

/// The editor is made only when it is wanted, since it writes out both boards.
Action edit(const Board& start, const Board& goal) {
    return [start, goal](Frame& frame) {
        frame.send(command::OpenDialog{dialog::EditBoard{Editor(start, goal)}});
    };
}

}  // namespace

DialogView new_game_dialog(const dialog::NewGame& state, std::optional<int> farthest, const Play& play,
                           const Records& records, const std::vector<Preset>& presets) {
    constexpr float width = 840;
    Deal deal = state.deal;
    const Element form = column({size_field(deal), goal_field(deal), shuffle_field(deal, farthest),
                                 play.settings().speed_solving ? mode_field(deal) : Element()},
                                {.gap = space::medium});

    const Element collections = grid({ladder_card(records), daily_card(records)},
                                     {.gap = space::small, .least_width = least_half_width});
    Elements others{grid({button("Past days", command::OpenDialog{dialog::Calendar{records.today()}}),
                          button("Your own board", edit(play.game().board(), play.game().goal()))})};
    for (const Preset& preset : presets) others.push_back(preset_card(preset));

    if (deal.is_slow() && farthest) deal.distance = std::min(deal.distance, *farthest);
    const Element start =
        button("Start", only_if(!deal.is_slow() || farthest, command::NewGame{deal}), Look::primary);
    const Element back =
        play.left_games().empty() ? Element() : button("Back to last game", command::TakeBack{});
    const std::string& picture = play.settings().picture;
    const std::string look = picture.empty() ? "numbers" : std::filesystem::path(picture).stem().string();
    const Element tiles = row({with_width(abridged("On the tiles: " + look), {}).grow(),
                               button("Picture…", command::OpenDialog{dialog::Picture{}})});
    return {"New game", width,
            column({collections, tiles,
                    grid({with_width(form, {}), with_width(column(std::move(others)), {})},
                         {.gap = space::wide, .least_width = least_half_width})},
                   {.gap = space::medium}),
            row({start.grow(2), back.grow()})};
}

DialogView board_choice_dialog(const Puzzle& current, const Game& game, std::vector<Preset> presets) {
    constexpr float width = 760;
    presets.insert(presets.begin(), {game.from_here(), "The board as it stands in your game."});
    Random random(current.start.hash());
    const Board goal = standard_goal({3, 3});
    presets.push_back({{walk_scramble(goal, 8, random), goal, "A short walk"},
                       "Eight random steps from the goal: small enough to follow by hand."});
    Board swapped = goal;
    swapped.swap_cells(6, 7);
    presets.push_back(
        {{swapped, goal, "An impossible 3×3"}, "Two tiles swapped. Watch a search run out of boards."});

    Elements cards;
    for (const Preset& preset : presets) cards.push_back(preset_card(preset));
    const Element goals = goal_picker(choice_of(current.goal), [&](const NamedGoal& named) {
        return command::UsePuzzle{{current.start, named.make(current.goal.size()), current.origin}};
    });
    return {"Choose a board", width,
            column({field("The goal for the board in hand", goals),
                    grid(std::move(cards), {.least_width = least_half_width})},
                   {.gap = space::medium}),
            button("Set up your own board", edit(current.start, current.goal))};
}

DialogView goal_dialog(const Board& goal) {
    constexpr float least_side = 120;
    const float side = goal.size().cells() > 36 ? 660 : 400;
    return {"The goal", side, goal_picture(goal, {least_side, side})};
}

}  // namespace tilewise::ui
