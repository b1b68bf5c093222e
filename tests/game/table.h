#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "game/model/core/solvers.h"
#include "game/model/play/play.h"
#include "solver/tables/table_store.h"
#include "tests/support/boards.h"

namespace tilewise {

/// Runs background work only when told to, so a test decides what happens first.
class ManualExecutor final : public Executor {
public:
    void start(std::function<void()> work, std::stop_source /*stop*/) override {
        waiting_.push_back(std::move(work));
    }

    Solvers solvers() { return {*this, default_table_store()}; }

    /// Returns whether there was any work.
    bool run_all() {
        const auto batch = std::exchange(waiting_, {});
        for (const auto& work : batch) work();
        return !batch.empty();
    }

private:
    std::deque<std::function<void()>> waiting_;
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
