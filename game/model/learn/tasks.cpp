#include "game/model/learn/tasks.h"

#include <algorithm>
#include <cassert>

#include "solver/puzzle/solvability.h"
#include "solver/search/human/taught.h"

namespace tilewise {
namespace {

constexpr Phrase look_at_the_marks = phrase("Look at the marks on the board.");

/// How far the last two of a line have come.
int progress_of_pair(const Stage& stage) {
    if (stage.kind == Stage::Kind::turn_in) return 2;
    return stage.kind == Stage::Kind::second_of_pair ? 1 : 0;
}

bool is_behind(const Stage& now, const Stage& before) {
    const auto finished = [](const Stage& stage) { return std::ranges::count(stage.locked, true); };
    if (finished(now) != finished(before)) return finished(now) < finished(before);
    if (now.kind == Stage::Kind::turn_in && before.kind == now.kind)
        return now.moves.size() > before.moves.size();
    return progress_of_pair(now) < progress_of_pair(before);
}

Remark saying_of_tile(Phrase words, Tile tile) {
    return [=] { return words({{"tile", tile}}); };
}

Remark saying_of_number(Phrase words, std::int64_t number) {
    return [=] { return words({{"number", with_commas(number)}}); };
}

Remark why_spoilt(const Stage& before, const Board& was, const Board& now, const Board& goal) {
    const Tile moved = now[was.blank()];
    if (before.locked[now.blank()]) {
        // Translators: "that" is the learner's move. A finished tile is at home for good.
        return saying_of_tile(phrase("That moved {tile}, which was finished."), moved);
    }
    const Tile first = goal[before.line[before.line.size() - 2]];
    const Tile second = goal[before.line.back()];
    // Translators: {first} and {second} are the last two tiles of a line, which turn into it together.
    Phrase words = phrase("That broke up the pair {first} and {second}, which were ready to turn in.");
    if (progress_of_pair(before) == 1) {
        words = moved == first
                    // Translators: "that" is the learner's move, and {first} and {second} are tiles.
                    ? phrase("That pulled {first} out of its waiting place, before {second} was behind it.")
                    // Translators: the learner's move has trapped the tile {second} beside the tile {first}.
                    : phrase("That shuts {second} in beside {first}.");
    }
    return [=] { return words({{"first", first}, {"second", second}}); };
}

}  // namespace

Remark saying(Phrase words) {
    return [words] { return std::string(words.text()); };
}

SlideTask::SlideTask(const Exercise& exercise) : exercise_(exercise), board_(exercise.board) {
    if (!exercise.step.moves && !exercise.step.must_be_shortest && !exercise.guide)
        coach_.emplace(board_, exercise.step.goal);
}

bool SlideTask::is_astray() const {
    if (const std::optional<PatternGuide>& guide = exercise_.guide) {
        return guide->own_moves(exercise_.board, moves_) + guide->cost_from(board_)->own_moves >
               guide->cost_from(exercise_.board)->own_moves;
    }
    return exercise_.distances &&
           std::ssize(moves_) + exercise_.distances->distance(board_) > exercise_.usual_moves;
}

const Coach* SlideTask::coach(LessonHelp help) const {
    const bool is_shown = exercise_.step.shows_coach || help >= LessonHelp::marks;
    return coach_ && is_shown ? &*coach_ : nullptr;
}

std::optional<Move> SlideTask::hint(LessonHelp help) const {
    if (const Coach* shown = coach(help)) return shown->move();
    if (help < LessonHelp::marks || (!exercise_.distances && !exercise_.guide)) return std::nullopt;
    if (is_astray()) return opposite(moves_.back());
    return exercise_.guide ? exercise_.guide->next_move(board_)
                           : exercise_.distances->best_moves(board_).front();
}

void SlideTask::follow_the_method(LessonHelp help) {
    const std::optional<Stage> before =
        coach_->stage() != nullptr ? std::optional(*coach_->stage()) : std::nullopt;
    const Board was = coach_->board();
    coach_->follow(board_);
    const Stage* const now = coach_->stage();
    if (spoiling_ &&
        (now == nullptr || !is_behind(*now, spoiling_->stage) || moves_.size() <= spoiling_->moves_before))
        spoiling_.reset();

    const bool is_guarded = coach(help) != nullptr || !exercise_.step.start.empty();
    const bool is_a_new_move = !moves_.empty() && board_.after(opposite(moves_.back())) == was;
    if (!is_guarded || !is_a_new_move || !before || now == nullptr || !is_behind(*now, *before)) return;
    if (spoiling_ || is_taught(was, moves_.back(), exercise_.step.goal)) return;
    if (before->kind == Stage::Kind::turn_in && !before->locked[board_.blank()]) {
        // The coach sees short cuts, but a learner knows only the pair whose first tile has reached the line.
        const bool was_ready = std::ranges::count(before->line, was.cell_of(before->tiles.front())) > 0;
        if (!was_ready || std::ranges::count(before->tiles, board_[was.blank()]) == 0) return;
    }
    spoiling_ = {moves_.size() - 1, *before, why_spoilt(*before, was, board_, exercise_.step.goal)};
}

Reaction SlideTask::judge_move(LessonHelp help) {
    using enum Reaction::Kind;
    const LessonStep& step = exercise_.step;
    if (coach_) follow_the_method(help);
    if (step.moves) return {std::ssize(moves_) >= *step.moves ? finished : moved};
    if (is_astray() && exercise_.guide)
        return {warned,
                saying(phrase("From here those tiles need more moves than they did. Take the move back."))};
    if (is_astray())
        return {warned,
                saying(phrase("That way is longer than the shortest. Take the move back, and try another."))};
    if (exercise_.is_target(board_)) return {finished};
    // A learner who plays on has chosen to mend it their own way.
    constexpr std::size_t moves_of_grace = 6;
    if (spoiling_ && moves_.size() > spoiling_->moves_before + moves_of_grace) spoiling_.reset();
    if (spoiling_) return {warned, spoiling_->why};
    constexpr int slack = 12;
    return {std::ssize(moves_) > 3 * exercise_.usual_moves + slack ? wandered : moved};
}

Reaction SlideTask::slide(Move move, LessonHelp help) {
    if (!board_.can_slide(move)) return {};
    board_.slide(move);
    if (exercise_.step.must_be_shortest || exercise_.guide) {
        append_or_cancel(moves_, move);
    } else {
        moves_.push_back(move);
    }
    return judge_move(help);
}

Reaction SlideTask::tap(int cell, LessonHelp help) {
    const Moves run = board_.run_to(cell);
    if (run.empty() && cell != board_.blank()) {
        return {Reaction::Kind::noted,
                saying_of_tile(phrase("{tile} is not in line with the gap, so it cannot slide yet."),
                               board_[cell])};
    }
    Reaction reaction;
    for (const Move move : run) {
        reaction = slide(move, help);
        if (reaction.kind == Reaction::Kind::finished) break;
    }
    return reaction;
}

Reaction SlideTask::undo(LessonHelp help) {
    if (moves_.empty()) return {};
    board_.slide(opposite(moves_.back()));
    moves_.pop_back();
    return judge_move(help);
}

Reaction SlideTask::start_over() {
    board_ = exercise_.board;
    moves_.clear();
    spoiling_.reset();
    if (coach_) coach_->follow(board_);
    return {Reaction::Kind::noted};
}

Reaction SlideTask::mend(LessonHelp help) {
    if (!spoiling_) return {};
    for (const std::size_t kept = spoiling_->moves_before; moves_.size() > kept;) undo(help);
    return {Reaction::Kind::noted};
}

Reaction SlideTask::give_away(LessonHelp help) {
    if (coach_) {
        // The first such help only brings the coach out.
        if (help == LessonHelp::answer || exercise_.step.shows_coach) coach_->help_more();
        return {Reaction::Kind::noted};
    }
    if (is_astray()) return {};
    return {Reaction::Kind::noted,
            saying(exercise_.step.moves ? phrase("Any move will do.") : look_at_the_marks)};
}

std::optional<Move> WatchTask::next() const {
    return position_ < length() ? std::optional(shown_[position_].move) : std::nullopt;
}

Reaction WatchTask::step_by(int moves) {
    waiting_.reset();
    const int wanted = std::clamp(position_ + moves, 0, length());
    while (position_ < wanted) board_.slide(shown_[position_++].move);
    while (position_ > wanted) board_.slide(opposite(shown_[--position_].move));
    return {position_ == length() ? Reaction::Kind::finished : Reaction::Kind::noted};
}

Reaction WatchTask::toggle_playing() {
    const bool was_playing = waiting_.has_value();
    Reaction reaction = step_by(position_ == length() ? -length() : 0);
    if (!was_playing) waiting_ = 0.5;
    return reaction;
}

Reaction WatchTask::pass_time(double seconds) {
    constexpr double for_a_move = 0.8;
    constexpr double for_new_words = 3;
    if (waiting_) *waiting_ -= seconds;
    if (!waiting_ || *waiting_ > 0) return {};
    const std::string said = words();
    Reaction reaction = step_by(1);
    if (next()) waiting_ = words() == said ? for_a_move : for_new_words;
    return reaction;
}

Reaction TapTask::tap(int cell) {
    using enum Reaction::Kind;
    const Board& board = exercise_.board;
    if (std::ranges::count(exercise_.cells_to_tap, cell) == 0) {
        if (cell == board.blank())
            return {slipped_unexplained, saying(phrase("That is the gap, not a tile."))};
        // Translators: the learner has tapped the wrong tile.
        return {slipped_unexplained, saying_of_tile(phrase("Not {tile}."), board[cell])};
    }
    if (std::ranges::count(found_, cell) == 0) found_.push_back(cell);
    if (found_.size() == exercise_.cells_to_tap.size()) return {finished};
    return {advanced, saying(phrase("Yes, and there is more to find."))};
}

Reaction TapTask::give_away(LessonHelp /*help*/) const {
    return {Reaction::Kind::noted,
            saying(exercise_.working ? look_at_the_marks
                                     : phrase("Tap each tile that touches the gap along a side."))};
}

Reaction SwapTask::tap(int cell) {
    using enum Reaction::Kind;
    if (cell == board_.blank())
        return {slipped, saying(phrase("Pick two tiles, and leave the gap where it is."))};
    const bool was_chosen = std::erase(chosen_, cell) > 0;
    if (!was_chosen) chosen_.push_back(cell);
    // Translators: the second of two tiles to swap.
    if (chosen_.size() < 2) return {noted, chosen_.empty() ? Remark() : saying(phrase("Now the other one."))};
    board_.swap_cells(chosen_[0], chosen_[1]);
    return {finished};
}

Reaction SwapTask::give_away(LessonHelp /*help*/) {
    return {Reaction::Kind::noted, saying(phrase("Any two tiles will do."))};
}

Reaction NumberTask::press(KeypadKey key) {
    const std::optional<std::string> entered = digits_.press(key);
    if (!entered) return {};
    const std::int64_t value = std::stoll(*entered);
    if (value == exercise_.answer) return {Reaction::Kind::finished};
    const Phrase words =
        value < exercise_.answer ? phrase("{number} is too low.") : phrase("{number} is too high.");
    return {Reaction::Kind::slipped, saying_of_number(words, value)};
}

Reaction NumberTask::give_away(LessonHelp help) const {
    if (exercise_.working && help < LessonHelp::answer)
        return {Reaction::Kind::noted, saying(look_at_the_marks)};
    return {Reaction::Kind::noted, saying_of_number(phrase("The answer is {number}."), exercise_.answer)};
}

Reaction ChoiceTask::choose(int option) const {
    if (option == exercise_.answer) return {Reaction::Kind::finished};
    // Translators: the learner has chosen a wrong answer.
    return {Reaction::Kind::slipped_unexplained, saying(phrase("That is not it."))};
}

Reaction ChoiceTask::give_away(LessonHelp /*help*/) const {
    const auto answer = [&step = exercise_.step, option = static_cast<std::size_t>(exercise_.answer)] {
        return tr("The answer is “{option}”.", {{"option", step.translated(step.options[option])}});
    };
    return {Reaction::Kind::noted, answer};
}

PickTask::PickTask(const Exercise& exercise) : moment_(*exercise.trace) {
    assert(exercise.trace->last_step() > 1);
    // There is no choice about the start, so picking begins with its children.
    moment_.go_to(1);
}

Phrase PickTask::why_not(NodeId node) const {
    if (moment_.state_of(node) != NodeState::open)
        return phrase("That board has been examined. Pick one that waits in OPEN, ringed in blue.");
    const Trace& trace = moment_.trace();
    const StrategyInfo& strategy = *trace.method().strategy;
    if (!strategy.is_informed() || score_text(trace, node) != score_text(trace, next()))
        return phrase("Another board goes before that one.");
    if (strategy.uses.ties && trace[node].h != trace[next()].h)
        return phrase("It ties with another. A tie goes to the least h.");
    return phrase("It ties with another. A tie goes to the older board.");
}

Reaction PickTask::pick(NodeId node) {
    using enum Reaction::Kind;
    if (node >= moment_.node_count()) return {};
    if (node != next()) return {slipped, saying(why_not(node))};
    moment_.go_to(moment_.step() + 1);
    const Step step = moment_.step();
    if (step == moment_.trace().last_step()) return {finished};
    const auto reason = [&trace = moment_.trace(), step] {
        // Translators: {reason} is a whole clause, such as "#3 had the least f (5)".
        return tr("Yes: {reason}. Which is next?", {{"reason", why_chosen(trace, step)}});
    };
    return {advanced, reason};
}

Reaction PickTask::give_away(LessonHelp /*help*/) {
    return {Reaction::Kind::noted, saying(phrase("The next board is ringed in green."))};
}

}  // namespace tilewise
