#include "game/model/play/play.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace tilewise {

Play::Play(Executor& executor, Puzzle puzzle, Random random)  // TRANSITIONAL
    : Play(Solvers{executor, nullptr}, std::move(puzzle), random) {}

Play::Play(Solvers solvers, Puzzle puzzle, Random random)
    : solvers_(std::move(solvers)),
      random_(random),
      dealing_(solvers_.executor),
      game_(puzzle),
      tables_(solvers_.executor),
      advisor_(solvers_.executor) {
    on(command::Open{std::move(puzzle)});
}

void Play::apply(const PlayCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
    serve_requests();
}

void Play::update(double seconds) {
    if (const auto dealt = dealing_.take()) begin_or_complain(*dealt);
    if (tables_.update()) {
        analysis_->use_tables(game_, settings_.tables);
        advisor_.reconsider();
    }
    if (!paused_) game_.pass_time(seconds);
    note_values_on_show();
    if (help_ == HelpLevel::everything && game_.is_clock_running()) help_used_.everything = true;
    seconds_waited_ = wants_advice() ? seconds_waited_ + seconds : 0;
    if (advisor_.update())
        analysis_->note_solution(game_.board(), advisor_.plan()->moves(), advisor_.plan()->lower_bound());
    serve_requests();
    if (playback_ && !paused_) seek(playback_->pass_time(seconds));
    analysis_->update(game_, help_);
}

std::optional<double> Play::seconds_to_next_change() const {
    if (analysis_->is_behind(game_)) return 0;
    std::vector<double> waits;
    if (advisor_.is_searching() || tables_.progress()) waits.push_back(progress_interval);
    if (!paused_ && playback_ && playback_->is_playing()) waits.push_back(playback_->seconds_to_next_move());
    if (is_clock_running()) waits.push_back(1 - std::fmod(game_.seconds(), 1));
    if (waits.empty()) return std::nullopt;
    return std::ranges::min(waits);
}

/// A repaired plan gives way for a moment to the search that may replace it, so that hints don't flicker.
bool Play::is_plan_settled() const {
    constexpr double patience = 0.25;
    const Plan* plan = advisor_.plan();
    return plan != nullptr &&
           (!plan->is_repaired() || !advisor_.is_searching() || seconds_waited_ >= patience);
}

std::optional<Move> Play::hint() const {
    if (coach() != nullptr) return coach_->move();
    return hints_asked_ > 0 && is_plan_settled() ? advisor_.plan()->next() : std::nullopt;
}

void Play::note_hint() {
    if (!std::exchange(hint_counted_, true)) ++help_used_.hints;
}

void Play::note_values_on_show() {
    if (help_ != HelpLevel::off) help_used_.values = true;
}

Record Play::record() const {
    const History& history = game_.history();
    const Bounds played = game_.is_finished() ? Bounds{.most = game_.move_count()} : Bounds{};
    return {.size = game_.goal().size(),
            .level = game_.puzzle().level,
            .daily = game_.puzzle().daily,
            .moves_made = history.moves_made,
            .seconds = history.seconds,
            .shortest = analysis_->start_distance().narrowed(played),
            .help = help_used_,
            .was_seen = history.was_seen,
            .was_paused = history.was_paused};
}

void Play::serve_requests() {
    while (wants_advice()) {
        // A solution is played as soon as there is a sound one, so only a hint asks for it to be bettered.
        const bool has_solution =
            wants_solution_ && advisor_.plan() != nullptr && !advisor_.plan()->is_repaired();
        if (!has_solution) advisor_.consult(game_.board(), game_.goal(), hints_asked_ > 0);
        if (hint()) note_hint();
        if (!advisor_.is_searching() && advisor_.plan() == nullptr) hints_asked_ = std::min(hints_asked_, 1);
        if (hints_asked_ < 2 || !hint()) break;
        const int still_asked = hints_asked_ - 2;
        take_over({*hint()});
        if (!game_.is_at_goal()) hints_asked_ = still_asked;
    }
    if (wants_solution_ && advisor_.plan() != nullptr && !advisor_.is_searching()) {
        playback_.emplace(game_.board(), advisor_.plan()->moves());
        wants_solution_ = false;
    }
}

void Play::moved(const Moves& moves) {
    if (moves.empty()) return;
    note_values_on_show();
    if (help_ == HelpLevel::everything) help_used_.everything = true;
    for (const Move move : moves) advisor_.follow(move);
    if (game_.is_at_goal()) advisor_.cancel();
    if (coach_) coach_->follow(game_.board());
    hints_asked_ = 0;
    hint_counted_ = wants_solution_ = paused_ = false;
    seconds_waited_ = 0;
}

void Play::take_over(const Moves& run) {
    if (run.empty() || game_.is_finished() || paused_) return;
    playback_.reset();
    moved(game_.play(run));
}

void Play::seek(int position) {
    position = std::clamp(position, 0, playback_->length());
    for (int at = playback_->position(); at > position; --at) moved(game_.undo());
    for (int at = playback_->position(); at < position; ++at) {
        moved(game_.play(std::span(playback_->moves()).subspan(at, 1)));
        help_used_.auto_solve = true;
    }
    playback_->set_position(position);
}

void Play::set_left_games(std::vector<SavedGame> games) {
    left_games_.clear();
    for (SavedGame& game : games) {
        if (game.is_worth_keeping() && left_games_.size() < most_left_games)
            left_games_.push_back(std::move(game));
    }
}

void Play::deal_more_like(const Puzzle& puzzle) {
    const Deal like = deal_like(puzzle);
    deal_.size = like.size;
    deal_.goal = like.goal;
    deal_.shuffle = like.shuffle;
}

void Play::resume(const SavedGame& saved) {
    begin(saved.puzzle, saved.history);
    deal_more_like(saved.puzzle);
    game_id_ = saved.id;
    game_.note_pause();
    help_used_ = saved.help;
    is_resumed_ = saved.history.moves_made > 0;
}

void Play::begin(Puzzle puzzle, History history) {
    dealing_.cancel();
    left_games_.insert(left_games_.begin(), saved_game());
    set_left_games(std::exchange(left_games_, {}));
    game_ = Game(std::move(puzzle), std::move(history));
    game_id_ = static_cast<std::int64_t>(fresh_seed());
    ++puzzle_number_;
    tables_.want(game_.goal(), settings_.tables);
    analysis_ = std::make_unique<Analysis>(solvers_.executor, game_, settings_.tables);
    advisor_.forget();
    coach_.reset();
    on(command::SetMethod{advisor_.method()});
    playback_.reset();
    hints_asked_ = 0;
    help_used_ = {.values = false};
    hint_counted_ = was_coached_ = wants_solution_ = is_resumed_ = paused_ = false;
}

void Play::begin_or_complain(const Expected<Puzzle>& puzzle) {
    if (puzzle) {
        begin(*puzzle);
    } else {
        complaint_ = puzzle.error();
    }
}

void Play::on(const command::Slide& slide) {
    if (game_.board().can_slide(slide.move)) take_over({slide.move});
}

void Play::on(const command::SlideCell& slide) {
    if (slide.cell >= 0 && slide.cell < game_.board().size().cells())
        take_over(game_.board().run_to(slide.cell));
}

void Play::on(const command::PlayMoves& request) {
    paused_ = false;
    if (!game_.is_finished()) help_used_.auto_solve = true;  // the moves were not made by hand
    for (const Move move : request.moves) on(command::Slide{move});
}

void Play::on(const command::Undo& /*undo*/) {
    if (playback_ && playback_->position() > 0) return on(command::Seek{playback_->position() - 1});
    playback_.reset();
    moved(game_.undo());
}

void Play::on(const command::Redo& /*redo*/) {
    if (playback_) return on(command::Seek{playback_->position() + 1});
    moved(game_.redo());
}

void Play::on(const command::Restart& /*restart*/) {
    playback_.reset();
    moved(game_.restart());
}

void Play::on(const command::NewGame& request) {
    deal_ = request.deal.value_or(deal_);
    const Random random(random_.next());
    if (!deal_.is_slow()) return begin_or_complain(make_puzzle(deal_, random));
    dealing_.start([deal = deal_, random](auto& link) { return make_puzzle(deal, random, {link.stop()}); });
}

void Play::on(const command::Open& request) {
    deal_more_like(request.puzzle);
    begin(request.puzzle);
}

void Play::on(const command::TakeBack& /*take_back*/) {
    if (left_games_.empty()) return;
    const SavedGame latest = std::move(left_games_.front());
    left_games_.erase(left_games_.begin());
    resume(latest);
}

void Play::ask_coach(bool for_the_move) {
    playback_.reset();
    wants_solution_ = false;
    hints_asked_ = 0;
    if (coach_ && coach_->move()) return take_over({*coach_->move()});
    if (coach_) {
        coach_->help_more();
    } else {
        coach_.emplace(game_.board(), game_.goal());
        was_coached_ = true;
    }
    if (for_the_move) coach_->set_help(Coach::Help::move);
    note_hint();
}

void Play::on(const command::Hint& /*hint*/) {
    if (!can_be_helped()) return;
    // Another strategy's move would undo the work that the coach is guarding.
    if (coach_ || advisor_.method().strategy == find_strategy("human")) return ask_coach(true);
    playback_.reset();
    wants_solution_ = false;
    ++hints_asked_;
}

void Play::on(const command::AskCoach& /*ask*/) {
    if (can_be_helped()) ask_coach(false);
}

void Play::on(const command::ReviewGame& /*review*/) {
    if (playback_) playback_->set_playing(false);
    if (!game_.is_finished()) note_hint();
}

void Play::on(const command::ToggleSolve& /*toggle*/) {
    if (!can_be_helped()) return;
    coach_.reset();
    hints_asked_ = 0;
    if (playback_) {
        playback_->set_playing(!playback_->is_playing());
    } else if (wants_solution_ && advisor_.is_searching()) {
        on(command::Cancel{});
    } else {
        wants_solution_ = true;
    }
}

void Play::on(const command::ShowSolution& request) {
    on(command::SetMethod{request.method});
    advisor_.adopt(game_.board(), request.result);
    wants_solution_ = true;
}

void Play::on(const command::Seek& request) {
    if (!playback_) return;
    playback_->set_playing(false);
    seek(request.position);
}

void Play::on(const command::SetSpeed& request) {
    if (playback_) playback_->set_speed(request.moves_a_second);
}

void Play::on(const command::Cancel& /*cancel*/) {
    if (!advisor_.is_searching() && !is_dealing()) playback_.reset();
    coach_.reset();
    advisor_.cancel();
    dealing_.cancel();
    hints_asked_ = 0;
    wants_solution_ = paused_ = false;
}

void Play::on(const command::TogglePause& /*toggle*/) {
    paused_ = !paused_ && !game_.is_finished();
    if (paused_) game_.note_pause();
    hints_asked_ = 0;
}

void Play::on(const command::SetMethod& request) {
    Method method = request.method.fitted_to(game_.goal().size());
    method.tables = settings_.tables;
    method.interactive = true;
    if (method == advisor_.method()) return;
    playback_.reset();
    hints_asked_ = std::min(hints_asked_, 1);
    advisor_.set_method(method);
}

void Play::on(const command::SetHelp& request) {
    help_ = request.level;
    note_values_on_show();
}

void Play::on(const command::SetSettings& request) {
    settings_ = request.settings;
    tables_.want(game_.goal(), settings_.tables);
    on(command::SetMethod{advisor_.method()});
}

}  // namespace tilewise
