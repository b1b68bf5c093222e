#include "game/ui/pickers/pickers.h"

#include "game/graphics/pictures/drawing_raster.h"
#include "solver/puzzle/solvability.h"

namespace tilewise::ui {
namespace {

constexpr Span card_picture_side{60, 60};

std::string offer_of(const NamedGoal& goal) {
    static_assert(named_goals.size() == 3);
    if (goal.id == "spiral") return tr("Use spiral goal");
    return goal.id == "blank-first" ? tr("Use blank-first goal") : tr("Use standard goal");
}

}  // namespace

Element size_steppers(Size size, const std::function<Action(Size)>& choose) {
    return grid(
        {whole_stepper(tr("width"), tr("{columns} wide", {{"columns", size.width}}), size.width, min_side,
                       max_side, [=](int width) { return choose({width, size.height}); }),
         whole_stepper(tr("height"), tr("{rows} high", {{"rows", size.height}}), size.height, min_side,
                       max_side, [=](int height) { return choose({size.width, height}); })});
}

Element method_picker(const MethodChoice& choice, bool has_captions) {
    const HeuristicChoice heuristic = choice.method.heuristic_in_use();
    const auto list = [&](const std::string& name, std::string_view value, Action open) {
        const Element control = dropdown(name, std::string(value), std::move(open));
        return has_captions ? field(name, control) : control;
    };
    const Element lists = grid(
        {list(tr("Strategy"), choice.method.strategy->label, command::OpenDialog{dialog::Strategy{choice}}),
         list(tr("Heuristic"), heuristic ? heuristic->label.text() : tr_in("a heuristic", "None to choose"),
              only_if(static_cast<bool>(heuristic), command::OpenDialog{dialog::Heuristic{choice}}))});
    return row({lists.grow(),
                icon_button(Icon::options, tr("Options"), command::OpenDialog{dialog::Options{choice}})},
               {.down = Place::end});
}

Element lineup_picker(MethodOwner owner, const Lineup& lineup, Size size) {
    const std::vector<Method> methods = lineup.methods(size);
    std::vector<const StrategyInfo*> entered;
    entered.reserve(lineup.entrants.size());
    for (const auto& [strategy, heuristic] : lineup.entrants) entered.push_back(strategy);
    const std::string count = tr_count("{n} strategy", "{n} strategies", methods.size());
    return row(
        {dropdown(tr("Strategies"), count, command::OpenDialog{dialog::ChooseLineup{owner, lineup, size}}),
         icon_button(Icon::options, tr("Options"),
                     command::OpenDialog{dialog::Options{{owner, lineup.options, size, entered}}})});
}

Element board_picker(const Puzzle& puzzle) {
    constexpr float side = 32;
    const Element boards =
        row({still_board(puzzle.start, puzzle.goal, Span::exactly(side)), label("→", Font::body, Ink::muted),
             still_board(puzzle.goal, puzzle.goal, Span::exactly(side))},
            {.gap = space::tiny / 2});
    const Element margin = canvas(CanvasSize::exactly(space::tiny, 0), nullptr);
    const NamedGoal* const named = name_of_goal(puzzle.goal);
    return dropdown(tr("Choose a board"), named != nullptr ? std::string(named->label) : tr("Own goal"),
                    command::OpenDialog{dialog::ChooseBoard{}},
                    row({unmirrored(boards), margin}, {.gap = space::none}));
}

Elements offers_for_unsolvable(const Puzzle& puzzle) {
    Elements offers;
    const auto offer = [&](std::string words, const Puzzle& other) {
        offers.push_back(small_button(std::move(words), command::UsePuzzle{other},
                                      offers.empty() ? Look::primary : Look::plain));
    };
    for (const NamedGoal* named : reachable_goals(puzzle.start))
        offer(offer_of(*named), {puzzle.start, named->make(puzzle.goal.size()), puzzle.origin});
    offer(mending_text(puzzle), mended(puzzle));
    return offers;
}

Element goal_picker(const GoalChoice& current, const std::function<Action(const NamedGoal&)>& choose) {
    std::vector<Segment> segments;
    segments.reserve(named_goals.size());
    for (const NamedGoal& named : named_goals)
        segments.push_back({std::string(named.label), current == GoalChoice(named), choose(named)});
    return segmented(tr("Goal"), std::move(segments));
}

Element preset_card(const Preset& preset) {
    const Puzzle& puzzle = preset.puzzle;
    return choice_card({.title = puzzle.origin.text(),
                        .about = preset.about,
                        .picture = still_board(puzzle.start, puzzle.goal, card_picture_side)},
                       command::UsePuzzle{puzzle});
}

Element help_picker(const Play& play) {
    return switch_between<HelpLevel>(tr_in("how much is shown in a game", "Detail"),
                                     {{tr_in("help in a game", "Off"), HelpLevel::off},
                                      {tr_in("help in a game", "Values"), HelpLevel::values},
                                      {tr_in("help in a game", "Everything"), HelpLevel::everything}},
                                     play.help(), sending<command::SetHelp>);
}

void draw_ladder_picture(const Frame& frame, Rect rect, int rung, const BestStars& stars) {
    constexpr int strips = Ladder::rungs_a_picture;
    const int first = rung - rung % strips;
    const auto solved = stars.lower_bound(first);
    if (solved != stars.end() && solved->first < first + strips)
        draw_thumbnail(frame, rect, std::string(own_pictures[rung / strips % own_pictures.size()].first), 0);
    for (int strip = 0; strip < strips; ++strip) {
        if (stars.contains(first + strip)) continue;
        const Rect cover = frame.sided(rect.column(strip, strips), rect);
        frame.paint.fill(cover, frame.theme.well);
        frame.paint.fill(cover.inset(1, 0), frame.theme.line, space::tiny);
    }
}

Element ladder_picture(int rung, const BestStars& stars, Span side) {
    return canvas(board_canvas({1, 1}, side), [rung, &stars](Frame& frame, Rect room) {
        draw_ladder_picture(frame, square_in(room), rung, stars);
    });
}

Action save_picture(PictureFormat format, std::function<NamedDrawing()> picture) {
    return [format, picture = std::move(picture)](Frame& frame) {
        const NamedDrawing named = picture();
        if (format == PictureFormat::svg) return frame.send(command::Save{as_svg(named)});
        frame.send(command::Save{
            {named.name + ".png", png_maker(frame.gallery.reader(), frame.paint.setter(), named)}});
    };
}

}  // namespace tilewise::ui
