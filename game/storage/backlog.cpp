#include "game/storage/backlog.h"

#include <algorithm>
#include <cassert>

namespace tilewise {
namespace {

/// A line that has only grown shorter has its last end written again, which cuts off the rest.
void note_new_line(OpenGame& open, std::size_t ends_kept, std::size_t ends_now) {
    open.ends_written = std::min(open.ends_written, ends_kept);
    if (ends_now < open.game.history.step_ends.size())
        open.ends_written = std::min(open.ends_written, ends_now - 1);
    open.is_written = false;
}

}  // namespace

void Entries::add(const Changes& changes) {
    for (const auto& [name, value] : changes.preferences) preferences[name] = value;
    for (const auto& [id, progress] : changes.lessons) lessons[id] = progress;
    seen.insert(seen.end(), changes.seen.begin(), changes.seen.end());
    for (const FinishedGame& game : changes.finished) {
        // Only the last game is ever corrected.
        if (!finished.empty() && finished.back().record.id == game.record.id) finished.pop_back();
        finished.push_back(game);
    }
}

OpenGame& Backlog::add_game(OpenGame open) {
    const std::int64_t id = open.game.id;
    if (games.contains(id)) return games.at(id);
    order.push_back(id);
    return games.insert_or_assign(id, std::move(open)).first->second;
}

void Backlog::add(const Changes& changes) {
    waiting.add(changes);
    of_this_run.add(changes);
    for (const SavedGame& game : changes.games) {
        OpenGame& open = add_game({game, game.id});
        if (open.game == game) continue;
        note_new_line(open, open.game.history.ends_shared_with(game.history), game.history.step_ends.size());
        open.game = game;
    }
    if (const std::optional<GameChange>& change = changes.in_game) {
        OpenGame& open = games.at(change->id);
        note_new_line(open, change->piece.kept, change->piece.kept + change->piece.step_ends.size());
        open.game.history.state() = change->state;
        open.game.history.replace(change->piece);
        open.game.help = change->help;
    }
    for (const std::int64_t id : changes.on_board) {
        const auto place = std::ranges::find(order, id);
        assert(place != order.end());
        std::rotate(order.begin(), place, place + 1);
        ++unplaced;
    }
    for (const std::int64_t id : changes.dropped) {
        if (auto entry = games.extract(id)) dropped.push_back(std::move(entry.mapped()));
        std::erase(order, id);
    }
    unplaced = std::min(unplaced, order.size());
}

bool Backlog::is_empty() const {
    return waiting.is_empty() && dropped.empty() && unplaced == 0 &&
           std::ranges::all_of(games, [](const auto& entry) { return entry.second.is_written; });
}

void Backlog::note_all_written() {
    waiting = {};
    dropped.clear();
    unplaced = 0;
    for (auto& [id, open] : games) {
        open.ends_written = open.game.history.step_ends.size();
        open.is_written = true;
    }
}

void Backlog::note_nothing_written() {
    waiting = of_this_run;
    unplaced = order.size();
    for (auto& [id, open] : games) {
        open.ends_written = 0;
        open.is_written = false;
    }
}

}  // namespace tilewise
