#pragma once

#include "game/model/core/coach.h"
#include "game/model/learn/exercise.h"
#include "solver/analysis/trace/moment.h"

namespace tilewise {

/// A learner at work on one exercise. It checks what they do, and helps more each time that they are stuck.
class Attempt {
public:
    explicit Attempt(Exercise exercise);

    const Exercise& exercise() const { return exercise_; }
    const LessonStep& step() const { return exercise_.step; }
    const Board& board() const { return board_; }
    bool is_done() const { return is_done_; }

    /// Each of these does nothing in a task of another kind.
    void slide(Move move);
    /// Slides, marks or swaps, as the task has it.
    void tap(int cell);
    void answer(std::int64_t value);
    void pick(NodeId node);
    void undo();
    void start_over();

    void ask_for_help();
    /// A learner who does nothing for long gets the first nudge unasked.
    void pass_time(double seconds);
    std::optional<double> seconds_to_nudge() const;

    enum class Tone { plain, right, wrong };
    /// What to say now: how the last act went, or the help asked for.
    const std::string& remark() const { return remark_; }
    Tone tone() const { return tone_; }
    std::string live_text() const;
    int move_count() const { return static_cast<int>(moves_.size()); }

    /// What is drawn on the board, or in its place. Each is null or empty where it does not apply yet.
    const Coach* coach() const {
        return coach_ && !is_done_ && (step().shows_coach || helps_ > 1) ? &*coach_ : nullptr;
    }
    std::optional<Move> hint() const;
    const std::vector<int>& marked_cells() const { return marked_; }
    const Working* working() const {
        return exercise_.working && (is_done_ || helps_ > 1) ? &*exercise_.working : nullptr;
    }
    const Moment* moment() const { return moment_ ? &*moment_ : nullptr; }
    NodeId hinted_node() const;

private:
    void say(Tone tone, std::string remark);
    void err(std::string remark);
    void finish();
    void moved();
    void mark(int cell);
    void swap(int cell);
    void give_away();
    std::string with_play_filled(std::string_view text) const;

    Exercise exercise_;
    Board board_;
    Moves moves_;
    std::optional<Coach> coach_;
    std::optional<Moment> moment_;
    std::vector<int> marked_;

    bool is_done_ = false;
    int helps_ = 0;
    int errors_ = 0;
    double idle_seconds_ = 0;
    std::string remark_;
    Tone tone_ = Tone::plain;
};

}  // namespace tilewise
