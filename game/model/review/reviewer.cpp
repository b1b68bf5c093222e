#include "game/model/review/reviewer.h"

#include <algorithm>

#include "solver/analysis/review/played_text.h"
#include "solver/puzzle/notation.h"

namespace tilewise {
namespace {

std::vector<int> moments_of(const Review& review) {
    std::vector<int> positions;
    positions.reserve(review.savings.size() + review.mistakes.size());
    // Every saving comes before every mistake.
    for (const Saving& saving : review.savings) positions.push_back(saving.from);
    for (const Mistake& mistake : review.mistakes) positions.push_back(mistake.number - 1);
    return positions;
}

std::string saving_sentence(const Saving& saving) {
    const Filling first{"first", with_commas(saving.from + 1)};
    const Filling last{"last", with_commas(saving.to)};
    const bool in_slides = saving.metric == Metric::slides;
    if (saving.shortcut.empty()) {
        return in_slides ? tr("Slides {first} to {last} end where they began.", {first, last})
                         : tr("Moves {first} to {last} end where they began.", {first, last});
    }
    const Phrase sentence =
        // Translators: {fewer} and {saved} are numbers of slides.
        in_slides ? phrase("Slides {first} to {last} could be done in {fewer}, which saves {saved}.")
                  // Translators: {fewer} and {saved} are numbers of moves.
                  : phrase("Moves {first} to {last} could be done in {fewer}, which saves {saved}.");
    return sentence(
        {first, last, {"fewer", saving.shortcut_length()}, {"saved", with_commas(saving.saved())}});
}

std::string harm_of(Metric metric, const Mistake& mistake) {
    if (metric == Metric::moves) return tr("This led away from the goal, and cost 2 moves.");
    return mistake.cost == 1 ? tr("This led no nearer to the goal, and cost 1 slide.")
                             : tr("This led away from the goal, and cost 2 slides.");
}

/// The most tiles that a better push in a direction takes; 0 if none goes that way.
std::size_t longest_better(const Mistake& mistake, Move move) {
    std::size_t longest = 0;
    for (const Moves& push : mistake.better) {
        if (push.front() == move) longest = std::max(longest, push.size());
    }
    return longest;
}

}  // namespace

Reviewer::Reviewer(const Solvers& solvers, Puzzle puzzle, const Moves& moves, TableSize tables, int undone)
    : solvers_(solvers),
      method_{.parameters = {.metric = puzzle.metric},
              .time_limit = 180,
              .threads = std::max(1, all_cores() - 1),
              .tables = tables},
      puzzle_(std::move(puzzle)),
      undone_(undone),
      playback_(puzzle_.start, moves, puzzle_.metric),
      board_(puzzle_.start),
      judging_(solvers.executor),
      checking_(solvers.executor),
      state_(Watching()) {
    playback_.set_playing(false);
}

void Reviewer::judge() {
    if (judging_.is_running() || review_ || !fault_.empty()) return;
    judging_.start(
        [game = puzzle_, moves = playback_.moves(), method = method_, store = solvers_.tables](auto& link) {
            Review review =
                review_game(game.start, game.goal, moves, method, {.stop = link.stop(), .store = store},
                            [&](double done) { link.report(done); });
            excuse_taught_moves(review, game.start, game.goal, moves, link.stop());
            return review;
        });
}

void Reviewer::update(double seconds) {
    if (auto judged = judging_.take()) {
        if (*judged) {
            review_ = std::move(**judged);
            review_->undone = undone_;
            moments_ = moments_of(*review_);
        } else {
            fault_ = tr("This game could not be judged: {cause}.", {{"cause", judged->error()}});
        }
    }
    if (const auto checked = checking_.take(); checked && answer() == Answer::unchecked)
        note_answer(checked->value_or(false));
    if (playback_.is_playing()) watch_at(playback_.pass_time(seconds));
}

std::optional<double> Reviewer::seconds_to_next_change() const {
    if (playback_.is_playing()) return playback_.seconds_to_next_move();
    return judging_.is_running() ? std::optional(progress_interval) : std::nullopt;
}

Board Reviewer::board() const {
    const auto* trying = std::get_if<Trying>(&state_);
    return trying != nullptr ? board_.after(trying->run) : board_;
}

void Reviewer::watch_at(int position) {
    position = std::clamp(position, 0, playback_.length());
    for (int at = playback_.position(); at < position; ++at) board_ = board_.after(playback_.push(at));
    for (int at = playback_.position(); at > position; --at)
        board_ = board_.after(reversed(playback_.push(at - 1)));
    playback_.set_position(position);
    state_ = Watching();
}

void Reviewer::stop_at(int position) {
    playback_.set_playing(false);
    watch_at(position);
}

std::optional<int> Reviewer::moment_before() const {
    const auto found = std::ranges::lower_bound(moments_, playback_.position());
    return found == moments_.begin() ? std::nullopt : std::optional(*std::prev(found));
}

std::optional<int> Reviewer::moment_after() const {
    const auto found = std::ranges::upper_bound(moments_, playback_.position());
    return found == moments_.end() ? std::nullopt : std::optional(*found);
}

const Mistake* Reviewer::mistake_ahead() const {
    if (!review_) return nullptr;
    const auto found = std::ranges::find(review_->mistakes, playback_.position() + 1, &Mistake::number);
    return found == review_->mistakes.end() ? nullptr : &*found;
}

const Saving* Reviewer::saving_ahead() const {
    if (!review_) return nullptr;
    const auto found = std::ranges::upper_bound(review_->savings, playback_.position(), {}, &Saving::to);
    return found != review_->savings.end() && found->from <= playback_.position() ? &*found : nullptr;
}

bool Reviewer::is_taught_ahead() const {
    return review_ && std::ranges::binary_search(review_->taught, playback_.position() + 1);
}

Reviewer::Answer Reviewer::answer() const {
    const auto* trying = std::get_if<Trying>(&state_);
    return trying != nullptr ? trying->answer : Answer::none;
}

Reviewer::Marks Reviewer::marks() const {
    if (playback_.is_playing() || answer() != Answer::none) return {};
    if (const Mistake* mistake = mistake_ahead()) {
        const auto* trying = std::get_if<Trying>(&state_);
        const bool shows_better = trying == nullptr || trying->past == Trying::Past::was_shown;
        return {mistake->played, shows_better ? mistake->better : std::vector<Moves>()};
    }
    const Saving* saving = saving_ahead();
    if (saving == nullptr || saving->from != playback_.position()) return {};
    Marks shown;
    if (!is_taught_ahead()) shown.played = playback_.push(saving->from);
    if (!saving->shortcut.empty()) shown.better = {first_push(puzzle_.metric, saving->shortcut)};
    return shown;
}

Verdict Reviewer::verdict_on(const Watching& /*watching*/) const {
    const int position = playback_.position();
    if (position == playback_.length())
        return {board_ == puzzle_.goal ? tr_in("a board", "Solved") : tr("The game so far ends here")};
    const std::string played = played_text(puzzle_.metric, position + 1, board_, playback_.push(position));
    if (!review_) return {played};
    if (const Mistake* mistake = mistake_ahead()) {
        return {played,
                sentences({harm_of(puzzle_.metric, *mistake), better_text(puzzle_.metric, *mistake, board_)}),
                Verdict::Tone::bad};
    }
    if (const Saving* saving = saving_ahead())
        return {played, saving_sentence(*saving),
                is_taught_ahead() ? Verdict::Tone::plain : Verdict::Tone::bad};
    if (is_taught_ahead())
        return {played,
                tr("By the method that the Coach teaches. It is sound, though not the shortest way.")};
    // Translators: said of a move or a slide.
    if (position >= review_->exact_from) return {played, tr("As good as any: it led nearer to the goal.")};
    return {played, in_slides() ? tr("Nothing is proven about this slide.")
                                : tr("Nothing is proven about this move.")};
}

Verdict Reviewer::verdict_on(const Trying& trying) const {
    const Mistake& mistake = review_->mistakes[trying.mistake];
    if (answer() == Answer::right) {
        const int left =
            review_->distances[playback_.position()].least - length_in(puzzle_.metric, trying.run);
        return {tr_in("a verdict: correct", "Right"),
                in_slides() ? tr_count("That leaves {n} slide to go.", "That leaves {n} slides to go.", left)
                            : tr_count("That leaves {n} move to go.", "That leaves {n} moves to go.", left),
                Verdict::Tone::good};
    }
    if (answer() == Answer::unchecked) return {tr("Checking…")};
    if (answer() == Answer::begun)
        // Translators: push further.
        return {tr("Go on"), tr("That is the right direction, but too few tiles.")};
    if (answer() == Answer::wrong && longest_better(mistake, trying.run.front()) > 0)
        return {tr("Too far"), tr("That is the right direction, but too many tiles."), Verdict::Tone::bad};
    if (answer() == Answer::wrong && in_slides()) {
        return {tr("Not that one"),
                trying.run == mistake.played ? tr("That is the slide that was played.")
                                             : tr("That leads no nearer to the goal either."),
                Verdict::Tone::bad};
    }
    if (answer() == Answer::wrong) {
        return {tr("Not that one"),
                trying.run.front() == mistake.played.front() ? tr("That is the move that was played.")
                                                             : tr("That leads away from the goal too."),
                Verdict::Tone::bad};
    }
    const std::string which =
        tr("Mistake {number} of {total}",
           {{"number", with_commas(trying.mistake + 1)}, {"total", with_commas(review_->mistakes.size())}});
    if (trying.past == Trying::Past::was_shown) return {which, better_text(puzzle_.metric, mistake, board_)};
    const Tile tile = tile_pushed_by(board_, mistake.played);
    if (in_slides())
        return {which,
                tr("Here {tile} was pushed. Find a slide that leads nearer to the goal.", {{"tile", tile}})};
    return {which, tr("Here {tile} was slid. Find a move that leads nearer to the goal.", {{"tile", tile}})};
}

Verdict Reviewer::verdict_on(const Score& score) const {
    // Translators: mistakes that were put right at the first try.
    return {tr("{right} of {total} right first time", {{"right", with_commas(score.right_first_time)},
                                                       {"total", with_commas(review_->mistakes.size())}}),
            tr("That was the last mistake of this game.")};
}

Verdict Reviewer::verdict() const {
    return std::visit([this](const auto& state) { return verdict_on(state); }, state_);
}

void Reviewer::apply(const ReviewCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Reviewer::on(const command::review::Seek& request) {
    stop_at(request.position);
}

void Reviewer::on(const command::review::TogglePlaying& /*request*/) {
    watch_at(playback_.position() == playback_.length() ? 0 : playback_.position());
    playback_.set_playing(!playback_.is_playing());
}

void Reviewer::on(const command::review::TryNext& /*request*/) {
    if (!review_ || review_->mistakes.empty()) return;
    Trying next;
    if (const auto* last = std::get_if<Trying>(&state_)) {
        next.mistake = last->mistake + 1;
        next.right_before = last->right_before;
        if (answer() == Answer::right && last->past == Trying::Past::clean) ++next.right_before;
    }
    if (next.mistake == review_->mistakes.size()) {
        state_ = Score{next.right_before};
        return;
    }
    stop_at(review_->mistakes[next.mistake].number - 1);
    state_ = next;
}

void Reviewer::on(const command::review::Slide& request) {
    auto* trying = std::get_if<Trying>(&state_);
    if (trying == nullptr) return;
    const bool can_take_back = answer() == Answer::wrong || answer() == Answer::begun;
    if (can_take_back && request.move == opposite(trying->run.front()))
        return on(command::review::TakeBack{});
    const bool goes_on = answer() == Answer::begun && request.move == trying->run.front();
    if (answer() != Answer::none && !goes_on) return;
    for (int tile = 0; tile < request.tiles && board().can_slide(request.move); ++tile)
        trying->run.push_back(request.move);
    if (trying->run.empty()) return;
    if (in_slides()) return judge_slide(*trying);
    const bool begins_well = longest_better(review_->mistakes[trying->mistake], request.move) > 0;
    if (!begins_well || trying->run.size() == 1) return note_answer(begins_well);
    trying->answer = Answer::unchecked;
    check_run(*trying);
}

/// Keys make a slide one tile at a time, so one that is too short may still go on.
void Reviewer::judge_slide(Trying& trying) {
    const Mistake& mistake = review_->mistakes[trying.mistake];
    const bool is_right = std::ranges::count(mistake.better, trying.run) > 0;
    if (is_right || trying.run.size() > longest_better(mistake, trying.run.front()))
        return note_answer(is_right);
    trying.answer = Answer::begun;
}

void Reviewer::check_run(const Trying& trying) {
    constexpr double seconds_to_check = 10;
    const int left = review_->distances[playback_.position()].least - static_cast<int>(trying.run.size());
    Method method = method_;
    method.time_limit = seconds_to_check;
    checking_.start(
        [after = board(), goal = puzzle_.goal, method, store = solvers_.tables, left](auto& link) {
            const Result result = solve(after, goal, method, {.stop = link.stop(), .store = store});
            return result.solved() && result.length() == left;
        });
}

void Reviewer::note_answer(bool is_right) {
    auto& trying = std::get<Trying>(state_);
    trying.answer = is_right ? Answer::right : Answer::wrong;
    if (!is_right && trying.past == Trying::Past::clean) trying.past = Trying::Past::erred;
}

void Reviewer::on(const command::review::TakeBack& /*request*/) {
    auto* trying = std::get_if<Trying>(&state_);
    if (trying == nullptr) return;
    trying->run.clear();
    trying->answer = Answer::none;
}

void Reviewer::on(const command::review::GiveUp& /*request*/) {
    on(command::review::TakeBack{});
    if (auto* trying = std::get_if<Trying>(&state_)) trying->past = Trying::Past::was_shown;
}

}  // namespace tilewise
