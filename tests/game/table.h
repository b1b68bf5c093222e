#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "game/model/core/queue_executor.h"
#include "game/model/core/solvers.h"
#include "game/model/play/play.h"
#include "solver/tables/table_store.h"
#include "tests/support/boards.h"

namespace tilewise {

/// Runs background work only when told to, so a test decides what happens first.
struct ManualExecutor final : QueueExecutor {
    Solvers solvers() { return {*this, default_table_store()}; }
};

/// A game on the table, with no window.
struct Table {
    Table(const Board& start, const Board& goal)
        : play(executor.solvers(), {start, goal, "Test"}, Random(1)) {}
    explicit Table(std::string_view start) : Table(board_of(start), standard_goal(board_of(start).size())) {}

    void settle() {
        do {
            play.update(0);
        } while (executor.run_all() || play.analysis().is_behind(play.game()));
    }

    void slide(std::string_view letters) {
        for (const Move move : moves_of(letters)) play.apply(command::Slide{move});
    }

    const Game& game() const { return play.game(); }

    ManualExecutor executor;
    Play play;
};

}  // namespace tilewise
