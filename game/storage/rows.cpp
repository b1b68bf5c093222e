#include "game/storage/rows.h"

#include <iterator>
#include <sstream>

#include <SQLiteCpp/Column.h>
#include <fmt/ranges.h>

#include "solver/puzzle/notation.h"
#include "solver/reading/move_reader.h"
#include "solver/reading/read.h"

namespace tilewise::rows {
namespace {

template <typename Value>
Value sound(Expected<Value> value) {
    if (!value) throw Damaged(value.error());
    return std::move(*value);
}

void require(bool holds) {
    if (!holds) throw Damaged("a game's figures do not fit together");
}

void bind_play(SQLite::Statement& row, const Puzzle& puzzle, const Moves& moves, const HelpUsed& help) {
    row.bind(":start", to_text(puzzle.start));
    row.bind(":goal", to_text(puzzle.goal));
    row.bind(":origin", puzzle.origin);
    row.bind(":level", static_cast<int>(puzzle.level));
    if (puzzle.daily) row.bind(":daily", *puzzle.daily);
    row.bind(":moves", to_text(moves));
    row.bind(":hints", help.hints);
    row.bind(":auto_solve", help.auto_solve);
    row.bind(":help_everything", help.everything);
}

bool is_set(const SQLite::Column& column) {
    return column.getInt() != 0;
}

std::optional<int> if_any(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getInt());
}

Level level_in(const SQLite::Column& column) {
    require(column.getUInt() < level_names.size());
    return static_cast<Level>(column.getInt());
}

double seconds_in(const SQLite::Column& column) {
    require(column.getDouble() >= 0 && column.getDouble() < 1e12);
    return column.getDouble();
}

Puzzle puzzle_in(const SQLite::Statement& row) {
    Puzzle puzzle{sound(read_board(row.getColumn("start").getString())),
                  sound(read_board(row.getColumn("goal").getString())), row.getColumn("origin").getString(),
                  level_in(row.getColumn("level")), if_any(row.getColumn("daily"))};
    require(puzzle.start.size() == puzzle.goal.size());
    return puzzle;
}

/// The move reader has a limit for pasted text, which a long game must not meet.
Moves moves_in(const SQLite::Statement& row, Board board) {
    Moves moves;
    for (const char letter : row.getColumn("moves").getString()) {
        const std::optional<Move> move = move_named(letter, Notation::blank);
        require(move && board.can_slide(*move));
        board.slide(moves.emplace_back(*move));
    }
    return moves;
}

}  // namespace

void bind_game(SQLite::Statement& row, const SavedGame& game) {
    const History& history = game.history;
    bind_play(row, game.puzzle, history.line, game.help);
    row.bind(":moves_made", history.moves_made);
    row.bind(":seconds", history.seconds);
    row.bind(":was_seen", history.was_seen);
    row.bind(":step_ends", fmt::format("{}", fmt::join(history.step_ends, " ")));
    row.bind(":step", static_cast<int>(history.step));
    row.bind(":clock_started", history.clock_started);
    row.bind(":has_finished", history.has_finished);
    if (!history.before_restart) return;
    row.bind(":restart_step", static_cast<int>(history.before_restart->step));
    row.bind(":restart_seconds", history.before_restart->seconds);
    row.bind(":restart_was_seen", history.before_restart->was_seen);
}

SavedGame saved_game(const SQLite::Statement& row) {
    const Puzzle puzzle = puzzle_in(row);
    std::istringstream step_ends(row.getColumn("step_ends").getString());
    History history{.line = moves_in(row, puzzle.start),
                    .step_ends = {std::istream_iterator<int>(step_ends), std::istream_iterator<int>()},
                    .step = row.getColumn("step").getUInt(),
                    .seconds = seconds_in(row.getColumn("seconds")),
                    .clock_started = is_set(row.getColumn("clock_started")),
                    .moves_made = row.getColumn("moves_made").getInt(),
                    .was_seen = is_set(row.getColumn("was_seen")),
                    .has_finished = is_set(row.getColumn("has_finished"))};
    if (!row.isColumnNull("restart_step")) {
        history.before_restart = {row.getColumn("restart_step").getUInt(),
                                  seconds_in(row.getColumn("restart_seconds")),
                                  is_set(row.getColumn("restart_was_seen"))};
    }
    require(history.is_whole());
    return {puzzle,
            std::move(history),
            {row.getColumn("hints").getInt(), is_set(row.getColumn("auto_solve")),
             is_set(row.getColumn("help_everything"))}};
}

void bind_game(SQLite::Statement& row, const FinishedGame& game) {
    const Record& record = game.record;
    bind_play(row, game.puzzle, game.moves, record.help);
    row.bind(":id", record.id);
    row.bind(":finished_at", record.finished.seconds);
    row.bind(":utc_offset", record.finished.offset);
    row.bind(":width", record.size.width);
    row.bind(":height", record.size.height);
    row.bind(":moves_made", record.moves_made);
    row.bind(":seconds", record.seconds);
    row.bind(":was_seen", record.was_seen);
    row.bind(":shortest_least", record.shortest.least);
    row.bind(":shortest_most", record.shortest.most);
}

Record record(const SQLite::Statement& row) {
    int column = 0;
    const auto next = [&] { return row.getColumn(column++); };
    const Record record{.id = next().getInt64(),
                        .finished = {next().getInt64(), next().getInt()},
                        .size = sound(checked_size({next().getInt(), next().getInt()})),
                        .level = level_in(next()),
                        .daily = if_any(next()),
                        .moves_made = next().getInt(),
                        .seconds = seconds_in(next()),
                        .shortest = {next().getInt(), next().getInt()},
                        .help = {next().getInt(), is_set(next()), is_set(next())},
                        .was_seen = is_set(next())};
    require(record.finished.seconds >> 40 == 0 && record.moves_made >= record.shortest.least &&
            record.shortest.least >= 0);
    return record;
}

FinishedGame finished_game(const SQLite::Statement& row) {
    const Puzzle puzzle = puzzle_in(row);
    return {record(row), puzzle, moves_in(row, puzzle.start)};
}

}  // namespace tilewise::rows
