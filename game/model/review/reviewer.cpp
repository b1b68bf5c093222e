#include "game/model/review/reviewer.h"

#include "solver/puzzle/notation.h"

namespace tilewise {

Reviewer::Reviewer(Executor& executor, Puzzle puzzle, const Moves& moves, TableSize tables)
    : puzzle_(std::move(puzzle)), playback_(puzzle_.start, moves), board_(puzzle_.start), judging_(executor) {
    playback_.set_playing(false);
    judging_.start([game = puzzle_, moves, tables](auto& link) {
        const Method method{.time_limit = 180, .threads = std::max(1, all_cores() - 1), .tables = tables};
        return review_game(game.start, game.goal, moves, method, {link.stop()},
                           [&](double done) { link.report(done); });
    });
}

void Reviewer::update(double seconds) {
    if (auto judged = judging_.take()) {
        if (*judged) {
            review_ = std::move(**judged);
        } else {
            fault_ = "This game could not be judged: " + judged->error() + ".";
        }
    }
    if (playback_.is_playing()) move_to(playback_.pass_time(seconds));
}

std::optional<double> Reviewer::seconds_to_next_change() const {
    if (playback_.is_playing()) return playback_.seconds_to_next_move();
    return judging_.is_running() ? std::optional(progress_interval) : std::nullopt;
}

void Reviewer::move_to(int position) {
    position = std::clamp(position, 0, playback_.length());
    for (int at = playback_.position(); at < position; ++at) board_.slide(playback_.moves()[at]);
    for (int at = playback_.position(); at > position; --at)
        board_.slide(opposite(playback_.moves()[at - 1]));
    playback_.set_position(position);
    answer_.reset();
    trying_.reset();
    score_.reset();
    has_erred_ = has_given_up_ = false;
}

void Reviewer::seek(int position) {
    playback_.set_playing(false);
    move_to(position);
}

void Reviewer::toggle_playing() {
    move_to(playback_.position() == playback_.length() ? 0 : playback_.position());
    playback_.set_playing(!playback_.is_playing());
}

std::optional<int> Reviewer::moment_beside(bool forward) const {
    std::optional<int> nearest;
    const auto consider = [&](int position) {
        if (forward ? position > playback_.position() && !nearest : position < playback_.position())
            nearest = position;
    };
    if (!review_) return nearest;
    // Every saving comes before every mistake.
    for (const Saving& saving : review_->savings) consider(saving.from);
    for (const Mistake& mistake : review_->mistakes) consider(mistake.move - 1);
    return nearest;
}

const Mistake* Reviewer::mistake_ahead() const {
    if (!review_) return nullptr;
    const auto found = std::ranges::find(review_->mistakes, playback_.position() + 1, &Mistake::move);
    return found == review_->mistakes.end() ? nullptr : &*found;
}

const Saving* Reviewer::saving_ahead() const {
    if (!review_) return nullptr;
    const auto found = std::ranges::upper_bound(review_->savings, playback_.position(), {}, &Saving::to);
    return found != review_->savings.end() && found->from <= playback_.position() ? &*found : nullptr;
}

void Reviewer::try_next() {
    if (!review_ || review_->mistakes.empty()) return;
    const std::size_t next = trying_ ? *trying_ + 1 : 0;
    right_at_once_ = !trying_ ? 0 : right_at_once_ + (is_answer_right() && !has_erred_ ? 1 : 0);
    if (next == review_->mistakes.size()) {
        seek(playback_.position());
        score_ = right_at_once_;
        return;
    }
    seek(review_->mistakes[next].move - 1);
    trying_ = next;
}

void Reviewer::slide(Move move) {
    if (!trying_) return;
    if (answer_ && !is_answer_right() && move == opposite(*answer_)) return take_back();
    if (answer_ || !board_.can_slide(move)) return;
    answer_ = move;
    has_erred_ = has_erred_ || !is_answer_right();
}

bool Reviewer::is_answer_right() const {
    return trying_ && answer_ && std::ranges::count(review_->mistakes[*trying_].better, *answer_) > 0;
}

std::pair<std::string, std::string> Reviewer::verdict() const {
    const int position = playback_.position();
    if (score_) {
        return {fmt::format("{} of {} right first time", *score_, with_commas(review_->mistakes.size())),
                "That was the last mistake of this game."};
    }
    const Mistake* mistake = mistake_ahead();
    if (trying_) {
        const std::string which =
            fmt::format("Mistake {} of {}", with_commas(*trying_ + 1), with_commas(review_->mistakes.size()));
        if (!answer_ && has_given_up_) return {which, better_text(*mistake, board_)};
        if (!answer_)
            return {which, fmt::format("Here you slid {}. Find a move that leads nearer to the goal.",
                                       board_.tile_moved_by(mistake->played))};
        if (is_answer_right())
            return {"Right", fmt::format("That leaves {} to go.",
                                         count_of(review_->distances[position].least - 1, "move"))};
        return {"Not that one", answer_ == mistake->played ? "That is the move you played before."
                                                           : "That leads away from the goal too."};
    }
    if (position == playback_.length())
        return {board_ == puzzle_.goal ? "Solved" : "The game so far ends here", ""};
    const std::string played = fmt::format("Move {}: {}", with_commas(position + 1),
                                           instruction(board_, playback_.moves()[position]));
    if (mistake != nullptr)
        return {played, "This led away from the goal, and cost 2 moves. " + better_text(*mistake, board_)};
    if (const Saving* saving = saving_ahead()) {
        return {played,
                fmt::format("Moves {} to {} {}.", with_commas(saving->from + 1), with_commas(saving->to),
                            saving->shortcut.empty()
                                ? "end where they began"
                                : fmt::format("could be done in {}, which saves {}", saving->shortcut.size(),
                                              with_commas(saving->moves_saved())))};
    }
    if (!review_) return {played, ""};
    return {played, position >= review_->exact_from ? "As good as any: it led nearer to the goal."
                                                    : "Nothing is proven about this move."};
}

void Reviewer::apply(const ReviewCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Reviewer::on(const command::review::Seek& request) {
    seek(request.position);
}

void Reviewer::on(const command::review::TogglePlaying& /*request*/) {
    toggle_playing();
}

}  // namespace tilewise
