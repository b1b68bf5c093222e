#include "game/model/my_puzzle/kept_puzzles.h"

namespace tilewise {
namespace {

/// Null if it belongs nowhere.
const char* place_for(const KeptPuzzle& theirs, const PreferenceTexts& ours) {
    const auto step_of = [](const KeptPuzzle& puzzle) {
        return puzzle.progress.route ? puzzle.progress.route->position() : -1;
    };
    const char* place = nullptr;
    for (const char* const name : {last_own_puzzle_preference, own_puzzle_preference}) {
        const std::optional<KeptPuzzle> our = puzzle_kept_in(ours, name);
        if (our && our->is_same_as(theirs)) return step_of(theirs) > step_of(*our) ? name : nullptr;
        const auto our_worth = our ? our->progress.worth() : OwnProgress::Worth::little;
        if (theirs.progress.worth() > our_worth) place = name;  // the puzzle on show is tried last, and wins
    }
    return place;
}

}  // namespace

bool KeptPuzzle::is_same_as(const KeptPuzzle& other) const {
    if (!pieces.empty() || !other.pieces.empty()) return pieces == other.pieces;
    const std::optional<Route>& route = progress.route;
    const std::optional<Route>& other_route = other.progress.route;
    return route && other_route && route->start() == other_route->start() &&
           route->end() == other_route->end();
}

std::optional<KeptPuzzle> puzzle_kept_in(const PreferenceTexts& preferences, const char* name) {
    const auto text = preferences.find(name);
    auto read = progress_from(text != preferences.end() ? text->second : "");
    if (!read) return std::nullopt;
    return KeptPuzzle{std::move(read->first), std::move(read->second)};
}

PreferenceTexts new_own_puzzles(const PreferenceTexts& theirs, const PreferenceTexts& ours) {
    PreferenceTexts added;
    if (!ours.contains(own_puzzle_preference)) {
        for (const char* const name : {own_puzzle_preference, last_own_puzzle_preference}) {
            if (puzzle_kept_in(theirs, name)) added[name] = theirs.at(name);
        }
    } else if (const std::optional<KeptPuzzle> puzzle = puzzle_kept_in(theirs, own_puzzle_preference)) {
        if (const char* const place = place_for(*puzzle, ours))
            added[place] = theirs.at(own_puzzle_preference);
    }
    return added;
}

}  // namespace tilewise
