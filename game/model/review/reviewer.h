#pragma once

#include "game/model/core/job.h"
#include "game/model/core/playback.h"
#include "game/model/core/puzzle.h"
#include "game/model/review/commands.h"
#include "solver/analysis/review/review.h"

namespace tilewise {

/// A game to step through while it is judged in the background, and its mistakes to try again.
class Reviewer {
public:
    Reviewer(Executor& executor, Puzzle puzzle, const Moves& moves, TableSize tables);

    void apply(const ReviewCommand& command);
    void update(double seconds);
    std::optional<double> seconds_to_next_change() const;

    const Puzzle& puzzle() const { return puzzle_; }
    const Playback& playback() const { return playback_; }
    /// After the moves up to the position, and the player's answer if they are trying again.
    Board board() const { return answer_ ? board_.after(*answer_) : board_; }

    /// Null until the game is judged.
    const Review* review() const { return review_ ? &*review_ : nullptr; }
    /// Not empty if the judging failed.
    const std::string& fault() const { return fault_; }
    double progress() const { return judging_.progress(); }

    void seek(int position);
    void toggle_playing();
    /// The position before the next or the previous mistake or saving, if there is one.
    std::optional<int> moment_beside(bool forward) const;

    /// The mistake that the next move makes, and the saving that it is part of; null if none.
    const Mistake* mistake_ahead() const;
    const Saving* saving_ahead() const;
    /// The headline and the sentence for the position.
    std::pair<std::string, std::string> verdict() const;

    /// Puts the player before the next mistake, or ends the round after the last.
    void try_next();
    bool is_trying() const { return trying_.has_value(); }
    /// While trying: answers, or takes a wrong answer back.
    void slide(Move move);
    void take_back() { answer_.reset(); }
    void give_up() { answer_.reset(), has_given_up_ = has_erred_ = true; }
    bool has_answered() const { return answer_.has_value(); }
    bool is_answer_right() const;
    bool shows_better_moves() const { return !answer_ && (!trying_ || has_given_up_); }

private:
    void on(const command::review::Seek& request);
    void on(const command::review::TogglePlaying& request);

    void move_to(int position);

    Puzzle puzzle_;
    Playback playback_;
    Board board_;
    Job<Review, double> judging_;
    std::optional<Review> review_;
    std::string fault_;

    std::optional<std::size_t> trying_;  ///< which mistake
    std::optional<Move> answer_;
    bool has_erred_ = false;
    bool has_given_up_ = false;
    int right_at_once_ = 0;
    std::optional<int> score_;  ///< of a round that has just ended
};

}  // namespace tilewise
