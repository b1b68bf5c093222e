#include "game/model/play/play.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace tilewise {

Play::Play(Solvers solvers, Puzzle puzzle, Random random)
    : solvers_(std::move(solvers)),
      random_(random),
      dealing_(solvers_.executor),
      game_(puzzle),
      tables_(solvers_),
      advisor_(solvers_) {
    on(command::Open{std::move(puzzle)});
}

void Play::apply(const PlayCommand& command) {
    const bool is_of_a_stroke = std::holds_alternative<command::HoverCell>(command) ||
                                std::holds_alternative<command::WithdrawStroke>(command);
    if (!is_of_a_stroke) before_stroke_.reset();
    std::visit([this](const auto& each) { on(each); }, command);
    serve_requests();
}

void Play::update(double seconds) {
    if (const auto dealt = dealing_.take()) begin_or_complain(*dealt);
    if (tables_.update()) {
        analysis_->prepare(game_, settings_);
        advisor_.reconsider();
    }
    if (!is_paused()) game_.pass_time(seconds);
    note_values_on_show();
    if (help_ == HelpLevel::everything && game_.is_clock_running()) help_used_.everything = true;
    if (auto* asked = std::get_if<aid::Hint>(&aid_)) asked->seconds_waited += seconds;
    if (advisor_.update())
        analysis_->note_solution(game_.board(), advisor_.plan()->moves(), advisor_.plan()->lower_bound());
    serve_requests();
    if (is<Playback>() && !is_paused()) seek(std::get<Playback>(aid_).pass_time(seconds));
    analysis_->update(game_, help_);
}

std::optional<double> Play::seconds_to_next_change() const {
    if (analysis_->is_behind(game_)) return 0;
    std::vector<double> waits;
    if (advisor_.is_searching() || tables_.progress()) waits.push_back(progress_interval);
    if (!is_paused() && is<Playback>() && playback()->is_playing())
        waits.push_back(playback()->seconds_to_next_move());
    if (is_clock_running()) waits.push_back(1 - std::fmod(game_.seconds(), 1));
    if (waits.empty()) return std::nullopt;
    return std::ranges::min(waits);
}

/// A repaired plan gives way for a moment to the search that may replace it, so that hints don't flicker.
bool Play::is_plan_settled(const aid::Hint& asked) const {
    constexpr double patience = 0.25;
    const Plan* plan = advisor_.plan();
    return plan != nullptr &&
           (!plan->is_repaired() || !advisor_.is_searching() || asked.seconds_waited >= patience);
}

std::optional<Move> Play::hint() const {
    if (coach() != nullptr) return coach()->move();
    const auto* asked = std::get_if<aid::Hint>(&aid_);
    return asked != nullptr && is_plan_settled(*asked) ? advisor_.plan()->next() : std::nullopt;
}

const Coach* Play::coach() const {
    const auto* asked = std::get_if<Coach>(&aid_);
    return asked != nullptr && asked->stage() != nullptr && !is_paused() ? asked : nullptr;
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
    serve_hint();
    serve_solution();
}

void Play::serve_hint() {
    while (auto* asked = std::get_if<aid::Hint>(&aid_)) {
        advisor_.consult(game_.board(), game_.goal(), true);
        const std::optional<Move> move = hint();
        if (move) note_hint();
        const bool has_failed = !advisor_.is_searching() && advisor_.plan() == nullptr;
        if (has_failed) asked->presses = 1;
        if (asked->presses < 2 || !move) return;
        const int presses_left = asked->presses - 2;
        take_over({*move});
        aid_ = aid::None();
        if (presses_left > 0 && !game_.is_at_goal()) aid_ = aid::Hint{presses_left};
    }
}

void Play::serve_solution() {
    if (!is<aid::AwaitedSolution>()) return;
    // A solution is played as soon as there is a sound one, so only a hint asks for it to be bettered.
    const bool is_sound = advisor_.plan() != nullptr && !advisor_.plan()->is_repaired();
    if (!is_sound) advisor_.consult(game_.board(), game_.goal(), false);
    if (advisor_.plan() != nullptr && !advisor_.is_searching())
        aid_ = Playback(game_.board(), advisor_.plan()->moves());
}

void Play::moved(const Moves& moves) {
    if (moves.empty()) return;
    note_values_on_show();
    if (help_ == HelpLevel::everything) help_used_.everything = true;
    for (const Move move : moves) advisor_.follow(move);
    if (game_.is_at_goal()) advisor_.cancel();
    if (auto* asked = std::get_if<Coach>(&aid_)) asked->follow(game_.board());
    if (wants_advice()) aid_ = aid::None();
    hint_counted_ = false;
    phase_ = Phase::playing;
}

void Play::take_over(const Moves& run) {
    if (run.empty() || game_.is_finished() || is_paused()) return;
    end<Playback>();
    moved(game_.play(run));
}

void Play::seek(int position) {
    auto& solution = std::get<Playback>(aid_);
    position = std::clamp(position, 0, solution.length());
    for (int at = solution.position(); at > position; --at) moved(game_.undo());
    for (int at = solution.position(); at < position; ++at) {
        moved(game_.play(std::span(solution.moves()).subspan(at, 1)));
        help_used_.auto_solve = true;
    }
    solution.set_position(position);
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
    analysis_ = std::make_unique<Analysis>(solvers_, game_, settings_);
    advisor_.forget();
    phase_ = Phase::playing;
    aid_ = aid::None();
    before_stroke_.reset();
    on(command::SetMethod{advisor_.method()});
    on(command::PinWorking{pinned_working_});
    help_used_ = {.values = false};
    hint_counted_ = false;
    was_coached_ = false;
    is_resumed_ = false;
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

void Play::on(const command::HoverCell& hover) {
    if (game_.is_finished() || is_paused() || is<Playback>()) return;
    if (hover.begins_stroke || !before_stroke_)
        before_stroke_ = {game_.mark(), aid_, help_used_, hint_counted_};
    on(command::SlideCell{hover.cell});
    if (game_.is_finished()) before_stroke_.reset();  // a finish is recorded at once
}

void Play::on(const command::WithdrawStroke& /*withdraw*/) {
    std::optional<BeforeStroke> before = std::exchange(before_stroke_, std::nullopt);
    if (!before) return;
    moved(game_.withdraw_to(before->game));
    aid_ = std::move(before->aid);
    help_used_ = before->help_used;
    hint_counted_ = before->hint_counted;
}

void Play::on(const command::PlayMoves& request) {
    phase_ = Phase::playing;
    if (!game_.is_finished()) help_used_.auto_solve = true;  // the moves were not made by hand
    for (const Move move : request.moves) on(command::Slide{move});
}

void Play::on(const command::Undo& /*undo*/) {
    if (is<Playback>() && playback()->position() > 0) {
        on(command::Seek{playback()->position() - 1});
        return;
    }
    end<Playback>();
    moved(game_.undo());
}

void Play::on(const command::Redo& /*redo*/) {
    if (is<Playback>()) {
        on(command::Seek{playback()->position() + 1});
    } else {
        moved(game_.redo());
    }
}

void Play::on(const command::Restart& /*restart*/) {
    end<Playback>();
    moved(game_.restart());
}

void Play::on(const command::NewGame& request) {
    deal_ = request.deal.value_or(deal_);
    const Random random(random_.next());
    const auto make = [deal = deal_, random, store = solvers_.tables](std::stop_token stop) {
        return make_puzzle(deal, random, {.stop = std::move(stop), .store = store});
    };
    if (deal_.is_slow()) {
        dealing_.start([make](auto& link) { return make(link.stop()); });
    } else {
        begin_or_complain(make({}));
    }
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
    if (const std::optional<Move> shown = is<Coach>() ? hint() : std::nullopt) {
        take_over({*shown});
        return;
    }
    if (is<Coach>()) {
        std::get<Coach>(aid_).help_more();
    } else {
        aid_ = Coach(game_.board(), game_.goal());
        was_coached_ = true;
    }
    if (for_the_move) std::get<Coach>(aid_).set_help(Coach::Help::move);
    note_hint();
}

void Play::on(const command::Hint& /*hint*/) {
    if (!can_be_helped()) return;
    // Another strategy's move would undo the work that the coach is guarding.
    if (is<Coach>() || advisor_.method().strategy == coach_strategy()) {
        ask_coach(true);
    } else if (auto* asked = std::get_if<aid::Hint>(&aid_)) {
        ++asked->presses;
    } else {
        aid_ = aid::Hint();
    }
}

void Play::on(const command::AskCoach& /*ask*/) {
    if (can_be_helped()) ask_coach(false);
}

void Play::on(const command::ReviewGame& /*review*/) {
    if (auto* solution = std::get_if<Playback>(&aid_)) solution->set_playing(false);
    if (!game_.is_finished()) note_hint();
}

void Play::on(const command::ToggleSolve& /*toggle*/) {
    if (!can_be_helped()) return;
    if (auto* solution = std::get_if<Playback>(&aid_)) {
        solution->set_playing(!solution->is_playing());
    } else if (is<aid::AwaitedSolution>() && advisor_.is_searching()) {
        on(command::Cancel{});
    } else {
        aid_ = aid::AwaitedSolution();
    }
}

void Play::on(const command::ShowSolution& request) {
    on(command::SetMethod{request.method});
    advisor_.adopt(game_.board(), request.result);
    aid_ = aid::AwaitedSolution();
}

void Play::on(const command::Seek& request) {
    if (!is<Playback>()) return;
    std::get<Playback>(aid_).set_playing(false);
    seek(request.position);
}

void Play::on(const command::SetSpeed& request) {
    if (auto* solution = std::get_if<Playback>(&aid_)) solution->set_speed(request.moves_a_second);
}

void Play::on(const command::Cancel& /*cancel*/) {
    const bool stops_only_the_work = is<Playback>() && (advisor_.is_searching() || is_dealing());
    if (!stops_only_the_work) aid_ = aid::None();
    advisor_.cancel();
    dealing_.cancel();
    phase_ = Phase::playing;
}

void Play::on(const command::TogglePause& /*toggle*/) {
    phase_ = is_paused() || game_.is_finished() ? Phase::playing : Phase::paused;
    if (is_paused()) game_.note_pause();
    end<aid::Hint>();
}

void Play::on(const command::SetMethod& request) {
    Method method = request.method.fitted_to(game_.goal().size());
    method.tables = settings_.tables;
    method.interactive = true;
    if (method == advisor_.method()) return;
    end<Playback>();
    if (auto* asked = std::get_if<aid::Hint>(&aid_)) asked->presses = 1;
    advisor_.set_method(method);
}

void Play::on(const command::SetHelp& request) {
    help_ = request.level;
    note_values_on_show();
}

void Play::on(const command::SetSettings& request) {
    const bool has_other_formulas = settings_.formulas != request.settings.formulas;
    settings_ = request.settings;
    if (has_other_formulas) analysis_->prepare(game_, settings_);
    on(command::PinWorking{pinned_working_});
    tables_.want(game_.goal(), settings_.tables);
    on(command::SetMethod{advisor_.method()});
}

void Play::on(const command::PinWorking& request) {
    pinned_working_ =
        std::ranges::count(heuristics(), request.heuristic) > 0 ? request.heuristic : HeuristicChoice();
}

void Play::on(const command::UnfoldEstimates& request) {
    are_estimates_unfolded_ = request.unfolded;
    if (!request.unfolded) pinned_working_ = {};
}

}  // namespace tilewise
