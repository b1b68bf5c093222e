#include <algorithm>

#include "game/model/links/link.h"
#include "game/model/session.h"
#include "solver/support/words.h"

/// How a session goes where a link leads, and makes one to where it is.
namespace tilewise {
namespace {

Method changed_by(const Destination& place, Method method) {
    if (place.strategy != nullptr) {
        // A link that names a strategy means that very search, whatever was chosen here before.
        method.strategy = place.strategy;
        method.heuristic = {};
        method.parameters = {};
    }
    if (place.heuristic) method.heuristic = place.heuristic;
    method.parameters = place.parameters.value_or(method.parameters);
    return method;
}

Lineup changed_by(const Destination& place, Lineup lineup) {
    if (!place.entrants.empty()) {
        lineup.entrants.clear();
        lineup.options.parameters = {};
    }
    for (const Method& entrant : place.entrants)
        lineup.entrants.emplace_back(entrant.strategy, entrant.heuristic_in_use());
    lineup.options.parameters = place.parameters.value_or(lineup.options.parameters);
    return lineup;
}

ExperimentRun::Setup changed_by(const Destination& place, const ExperimentRun::Setup& setup) {
    const Sampling& wanted = place.sampling;
    return {wanted.size.value_or(setup.size), changed_by(place, setup.lineup),
            wanted.count.value_or(setup.boards), wanted.up_to.value_or(setup.farthest),
            static_cast<int>(wanted.seed.value_or(setup.seed))};
}

std::array<Method, 2> changed_by(const Destination& place, std::array<Method, 2> methods) {
    for (std::size_t side = 0; side < methods.size(); ++side) {
        if (side < place.entrants.size()) methods[side] = place.entrants[side];
        methods[side].parameters = place.parameters.value_or(methods[side].parameters);
    }
    methods.back().parameters = place.right_parameters.value_or(methods.back().parameters);
    return methods;
}

/// A link has a formula's text, and not the player's name for it.
Destination with_names(Destination place, const Settings& settings) {
    place.heuristic = settings.named(place.heuristic);
    for (Method& entrant : place.entrants) entrant.heuristic = settings.named(entrant.heuristic);
    return place;
}

void name_sides(Destination& place, const SideBySide& sides) {
    const auto [left, right] = sides.methods();
    place.puzzle = sides.puzzle();
    for (const Method& method : {left, right})
        place.entrants.push_back({.strategy = method.strategy, .heuristic = method.heuristic_in_use()});
    place.parameters = left.parameters;
    if (right.parameters != left.parameters) place.right_parameters = right.parameters;
    place.step = sides.step();
}

void name_method(Destination& place, const Method& method) {
    place.strategy = method.strategy;
    place.heuristic = method.heuristic_in_use();
    place.parameters = method.parameters;
}

void name_lineup(Destination& place, const Lineup& lineup) {
    for (const auto& [strategy, heuristic] : lineup.entrants)
        place.entrants.push_back({.strategy = strategy, .heuristic = heuristic});
    place.parameters = lineup.options.parameters;
}

void name_comparison(Destination& place, const Comparisons& comparisons) {
    switch (place.place.part) {
        case ComparePart::race:
            place.puzzle = comparisons.race().puzzle();
            name_lineup(place, comparisons.race().lineup());
            break;
        case ComparePart::experiment: {
            const ExperimentRun::Setup& setup = comparisons.experiment().setup();
            name_lineup(place, setup.lineup);
            place.sampling = {setup.size, setup.boards, setup.farthest, setup.seed};
            break;
        }
        case ComparePart::heat_map:
            place.heuristic = comparisons.heat_map().heuristic();
            place.goal = &comparisons.heat_map().goal();
            break;
    }
}

}  // namespace

void Session::carry_out(const command::OpenLink& request) {
    const Expected<Destination> destination = links_.read(request.link);
    if (destination) {
        apply(command::GoTo{*destination});
    } else {
        notices_.push_back(fmt::format("That link cannot be opened: {}.", destination.error()));
    }
}

void Session::carry_out(const command::GoTo& request) {
    const Destination place = with_names(request.destination, play_.settings());
    if (!place.picture.empty()) apply(command::TryPicture{place.picture});
    switch (place.place.screen) {
        case ScreenId::play: return go_to_play(place);
        case ScreenId::learn: return go_to_lesson(place);
        case ScreenId::lab:
        case ScreenId::side_by_side: return go_to_lab(place);
        case ScreenId::compare: show(ScreenId::compare); return arrange(place);
        case ScreenId::review: return go_to_review(place);
        default: return show(place.place.screen);
    }
}

void Session::go_to_play(const Destination& place) {
    show(ScreenId::play);
    if (place.puzzle) take_up(*place.puzzle);
    autosave_.choose_method(place.strategy, place.heuristic);
    if (!place.parameters) return;
    Method method = play_.advisor().method();
    method.parameters = *place.parameters;
    apply(command::SetMethod{method});
}

void Session::go_to_lesson(const Destination& place) {
    show(ScreenId::learn);
    course_.apply(command::learn::Leave{});
    if (place.lesson.empty()) return;
    command::learn::Begin begin{place.lesson};
    if (place.step) begin.step = static_cast<int>(std::clamp<std::uint64_t>(*place.step, 1, INT32_MAX)) - 1;
    course_.apply(begin);
}

void Session::go_to_lab(const Destination& place) {
    show(place.place.screen);
    arrange(place);
    is_projecting_ = place.is_projecting;
    switch (place.place.tool) {
        case LabTool::none: break;
        case LabTool::formula:
            if (place.heuristic && place.heuristic->is_formula)
                formula_editor_.type(std::string(place.heuristic->id));
            dialogs_.open(dialog::WriteFormula{{MethodOwner::lab, lab_.method(), lab_.puzzle().goal.size()}});
            break;
        case LabTool::homework: dialogs_.open(dialog::CheckHomework{}); break;
        case LabTool::worksheets: {
            const WorksheetPlan& plan = worksheets_.plan();
            worksheets_.set_plan({place.sampling.count.value_or(plan.count),
                                  place.examined.value_or(plan.examined),
                                  static_cast<int>(place.sampling.seed.value_or(plan.seed))});
            dialogs_.open(dialog::MakeWorksheets{});
        }
    }
}

void Session::arrange(const Destination& place) {
    const command::lab::GoTo step{place.step.value_or(0)};
    if (place.place.screen == ScreenId::lab) {
        lab_.open(place.puzzle.value_or(lab_.puzzle()), changed_by(place, lab_.method()));
        lab_.apply(step);
    } else if (place.place.screen == ScreenId::side_by_side) {
        side_by_side_.open(place.puzzle.value_or(side_by_side_.puzzle()),
                           changed_by(place, side_by_side_.methods()));
        side_by_side_.apply(step);
    } else if (place.place.screen == ScreenId::compare) {
        arrange_comparison(place);
    }
}

/// The Lab and Compare are kept as links to them, under the names of their screens.
void Session::keep_places() {
    const auto key_of = [](const NamedScreen& screen) { return fmt::format("place {}", screen.id); };
    const auto recall = [&](const std::string& key) {
        Expected<Destination> place = links_.read(autosave_.recall(key));
        if (!place) return;
        if (place->puzzle)
            place->puzzle->origin =
                place->puzzle->start == exercise().start ? exercise().origin : "From last time";
        arrange(with_names(*place, play_.settings()));
    };
    const bool is_compare = screen_ == ScreenId::compare;
    const bool is_at_rest = !side_by_side_.is_running() && !lab_.is_moving();
    if (is_at_rest && std::exchange(has_moved_on_, false) && (tab() == ScreenId::lab || is_compare)) {
        const NamedScreen& shown =
            screen_named(screen_, is_compare ? comparisons_.part() : ComparePart::race);
        Destination place = destination_of(shown);
        place.is_projecting = false;
        autosave_.remember(key_of(shown), link_to(place, ""));
        if (is_compare) autosave_.remember("compare part", key_of(shown));
    }
    if (has_recalled_places_ || !autosave_.has_found() || !links_.read) return;
    has_recalled_places_ = true;
    const ComparePart part = comparisons_.part();
    for (const NamedScreen& screen : named_screens) {
        if (screen.screen != screen_ || (is_compare && screen.part != part)) recall(key_of(screen));
    }
    if (is_compare) {
        comparisons_.apply(command::compare::ShowPart{part});
    } else {
        recall(autosave_.recall("compare part"));
    }
}

void Session::arrange_comparison(const Destination& place) {
    comparisons_.apply(command::compare::ShowPart{place.place.part});
    switch (place.place.part) {
        case ComparePart::race:
            if (place.puzzle) comparisons_.apply(command::compare::Open{*place.puzzle});
            comparisons_.choose_lineup(MethodOwner::race, changed_by(place, comparisons_.race().lineup()));
            break;
        case ComparePart::experiment:
            comparisons_.apply(command::compare::SetUp{changed_by(place, comparisons_.experiment().setup())});
            break;
        case ComparePart::heat_map:
            if (place.goal != nullptr) comparisons_.apply(command::compare::ChooseGoal{place.goal});
            comparisons_.choose_method(MethodOwner::heat_map,
                                       changed_by(place, comparisons_.heat_map().method()));
            break;
    }
}

void Session::go_to_review(const Destination& place) {
    review(place.puzzle.value(), place.moves);
    reviewer_->keep_pauses(place.pauses);
    const auto position = std::min<std::uint64_t>(place.step.value_or(0), place.moves.size());
    reviewer_->apply(command::review::Seek{static_cast<int>(position)});
    if (!place.step) reviewer_->apply(command::review::TogglePlaying{});
}

const NamedScreen& Session::named_screen() const {
    LabTool tool = LabTool::none;
    if (screen_ == ScreenId::lab && dialogs_.is_open<dialog::WriteFormula>()) tool = LabTool::formula;
    if (screen_ == ScreenId::lab && dialogs_.is_open<dialog::CheckHomework>()) tool = LabTool::homework;
    if (screen_ == ScreenId::lab && dialogs_.is_open<dialog::MakeWorksheets>()) tool = LabTool::worksheets;
    return screen_named(screen_, screen_ == ScreenId::compare ? comparisons_.part() : ComparePart::race,
                        tool);
}

Destination Session::destination_of(const NamedScreen& screen) const {
    Destination place{.place = screen, .is_projecting = is_projecting_};
    if (screen_ == ScreenId::play) {
        // Until its first move, and once it is solved, a game is known by its start.
        const Game& game = play_.game();
        place.puzzle = game.move_count() == 0 || game.is_at_goal() ? game.puzzle() : game.from_here();
        if (!play_.advisor().method().is_automatic()) name_method(place, play_.advisor().method());
    } else if (is_in_a_lesson()) {
        place.lesson = course_.lesson()->id;
        place.step = course_.step_number() + 1;
    } else if (screen_ == ScreenId::lab) {
        place.puzzle = lab_.puzzle();
        name_method(place, lab_.method());
        if (screen.tool == LabTool::none) place.step = lab_.step_wanted();
        if (screen.tool == LabTool::formula && formula_editor_.heuristic())
            place.heuristic = formula_editor_.heuristic();
        if (screen.tool == LabTool::worksheets) {
            place.sampling = {.count = worksheets_.plan().count, .seed = worksheets_.plan().seed};
            place.examined = worksheets_.plan().examined;
        }
    } else if (screen_ == ScreenId::side_by_side) {
        name_sides(place, side_by_side_);
    } else if (screen_ == ScreenId::compare) {
        name_comparison(place, comparisons_);
    } else if (screen_ == ScreenId::review) {
        place.puzzle = reviewer_->puzzle();
        place.moves = reviewer_->playback().moves();
        place.pauses = reviewer_->playback().pauses();
        if (const int position = reviewer_->playback().position(); position > 0) place.step = position;
    }
    return place;
}

std::string Session::with_address(const Destination& place) const {
    return link_to(place, is_at_a_site() ? links_.address : play_.settings().site);
}

std::string Session::link() const {
    return with_address(destination_of(named_screen()));
}

std::string Session::challenge_link() const {
    Puzzle puzzle = play_.game().puzzle();
    puzzle.rung.reset();
    puzzle.target = play_.record().moves_made;
    if (is_series(puzzle.mode)) return with_address({.sampling = {.size = play_.record().size}});
    const std::string& picture = play_.settings().picture;
    const bool is_a_file = picture.find_first_of("/\\") != std::string::npos;
    return with_address({.puzzle = puzzle, .picture = is_a_file ? "" : picture});
}

std::string Session::replay_link() const {
    const Game& game = play_.game();
    Puzzle puzzle = game.puzzle();
    puzzle.target.reset();
    return with_address({.place = screen_named(ScreenId::review),
                         .puzzle = puzzle,
                         .moves = {game.played().begin(), game.played().end()},
                         .pauses = game.pauses()});
}

}  // namespace tilewise
