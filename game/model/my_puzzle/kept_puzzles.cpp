#include "game/model/my_puzzle/kept_puzzles.h"

#include <array>

namespace tilewise {
namespace {

constexpr std::array both_names{own_puzzle_preference, last_own_puzzle_preference};

/// Steps can be compared only along one route.
bool is_further(const OwnProgress& theirs, const OwnProgress& ours) {
    return theirs.route && ours.route && theirs.route->start() == ours.route->start() &&
           theirs.route->legs() == ours.route->legs() && theirs.route->position() > ours.route->position();
}

bool may_displace(const KeptPuzzle& theirs, const std::optional<KeptPuzzle>& ours) {
    using enum OwnProgress::Worth;
    if (!ours || ours->progress.draft.is_empty()) return true;
    return ours->progress.worth() == little && theirs.progress.worth() != little;
}

/// Null if it belongs nowhere.
const char* place_for(const KeptPuzzle& theirs, const PreferenceTexts& ours, const PreferenceTexts& added) {
    for (const char* const name : both_names) {
        const std::optional<KeptPuzzle> our = puzzle_kept_in(ours, name);
        if (our && our->is_same_as(theirs))
            return !added.contains(name) && is_further(theirs.progress, our->progress) ? name : nullptr;
    }
    for (const char* const name : both_names) {
        if (!added.contains(name) && may_displace(theirs, puzzle_kept_in(ours, name))) return name;
    }
    return nullptr;
}

}  // namespace

bool KeptPuzzle::is_same_as(const KeptPuzzle& other) const {
    if (!pieces.empty() || !other.pieces.empty()) return pieces == other.pieces;
    const std::optional<Route>& route = progress.route;
    const std::optional<Route>& other_route = other.progress.route;
    if (!route || !other_route) return progress.draft == other.progress.draft;
    return route->start() == other_route->start() && route->end() == other_route->end();
}

std::optional<KeptPuzzle> puzzle_kept_in(const PreferenceTexts& preferences, const char* name) {
    const auto text = preferences.find(name);
    auto read = progress_from(text != preferences.end() ? text->second : "");
    if (!read) return std::nullopt;
    return KeptPuzzle{std::move(read->first), std::move(read->second)};
}

PreferenceTexts new_own_puzzles(const PreferenceTexts& theirs, const PreferenceTexts& ours) {
    PreferenceTexts added;
    for (const char* const name : both_names) {
        const std::optional<KeptPuzzle> puzzle = puzzle_kept_in(theirs, name);
        if (!puzzle || puzzle->progress.draft.is_empty()) continue;
        if (const char* const place = place_for(*puzzle, ours, added)) added[place] = theirs.at(name);
    }
    return added;
}

}  // namespace tilewise
