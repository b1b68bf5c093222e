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
        method.heuristic = nullptr;
        method.parameters = {};
    }
    if (place.heuristic != nullptr) method.heuristic = place.heuristic;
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
    switch (comparisons.part()) {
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
            place.heuristic = &comparisons.heat_map().heuristic();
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
    const Destination& place = request.destination;
    if (!place.picture.empty()) picture_on_trial_ = place.picture;
    switch (place.place.screen) {
        case ScreenId::play: return go_to_play(place);
        case ScreenId::learn: return go_to_lesson(place);
        case ScreenId::lab: return go_to_lab(place);
        case ScreenId::compare: return go_to_comparison(place);
        case ScreenId::review: return go_to_review(place);
        default: return show(place.place.screen);
    }
}

void Session::go_to_play(const Destination& place) {
    show(ScreenId::play);
    if (place.puzzle) take_up(*place.puzzle);
    if (place.moves_to_beat)
        notices_.push_back(
            fmt::format("Can you solve it in fewer than {}?", count_of(*place.moves_to_beat, "move")));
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
    show(ScreenId::lab);
    lab_.open(place.puzzle.value_or(lab_.puzzle()), changed_by(place, lab_.method()));
    lab_.apply(command::lab::GoTo{place.step.value_or(0)});
}

void Session::go_to_comparison(const Destination& place) {
    show(ScreenId::compare);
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

Destination Session::destination() const {
    const ComparePart part = screen_ == ScreenId::compare ? comparisons_.part() : ComparePart::race;
    const auto named = std::ranges::find_if(
        named_screens, [&](const NamedScreen& each) { return each.screen == screen_ && each.part == part; });
    Destination place;
    if (named != named_screens.end()) place.place = *named;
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
        place.step = lab_.counts().examined;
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

std::string Session::link() const {
    return link_to(destination(), is_at_a_site() ? links_.address : play_.settings().site);
}

}  // namespace tilewise
