#include "game/model/session.h"

#include "solver/support/words.h"

namespace tilewise {

Session::Session(const Surroundings& world, Puzzle puzzle, bool resume, Random random)
    : executor_(world.executor),
      saving_executor_(world.saving_executor != nullptr ? *world.saving_executor : world.executor),
      store_(world.store),
      clock_(world.clock),
      presets_(read_presets(world.folders.assets)),
      play(executor_, std::move(puzzle), random),
      course(executor_, {world.folders.assets / "lessons", world.folders.data / "lessons"},
             Random(random.next())),
      lab(executor_, exercise()),
      race(executor_, exercise()),
      trials(executor_),
      survey(executor_),
      exporter(executor_, world.folders.exports),
      records(executor_, store_),
      autosave_(store_, play, course, records) {
    autosave_.restore(resume);
}

std::vector<Preset> Session::read_presets(const std::filesystem::path& assets) {
    Expected<std::vector<Preset>> presets = load_presets(assets / "presets.json");
    if (!presets) notices_.push_back(presets.error());
    return presets.value_or(std::vector<Preset>());
}

void Session::show(ScreenId screen) {
    screen_ = screen;
    lab.set_running(false);
}

void Session::apply(const Command& command) {
    const auto* open = std::get_if<command::Open>(&command);
    if (open != nullptr && screen_ == ScreenId::lab) return lab.open(open->puzzle, lab.method());
    if (open != nullptr && screen_ == ScreenId::compare) return race.open(open->puzzle);
    if (open != nullptr || std::holds_alternative<command::PlayMoves>(command)) show(ScreenId::play);
    if (std::holds_alternative<command::ReviewGame>(command)) {
        if (!play.can_be_reviewed()) return;
        review(play.game().puzzle(), {play.game().played().begin(), play.game().played().end()});
    }
    play.apply(command);
    autosave_.update(clock_());  // the next command may replace a game that this one finished
}

void Session::play_daily() {
    const Puzzle puzzle = daily_puzzle(today());
    show(ScreenId::play);
    if (play.game().puzzle() == puzzle && !play.game().history().has_finished) return;
    std::vector<SavedGame> left = play.left_games();
    const auto others =
        std::ranges::stable_partition(left, [&](const SavedGame& game) { return game.puzzle == puzzle; });
    const bool was_begun = others.begin() != left.begin();
    play.set_left_games(std::move(left));
    apply(was_begun ? Command(command::TakeBack{}) : command::Open{puzzle});
}

void Session::open_fetched_game() {
    const auto fetched = records.take_fetched();
    if (!fetched || screen_ != ScreenId::records) return;
    if (!*fetched) {
        notices_.push_back(fmt::format("That game could not be read: {}.", fetched->error()));
        return;
    }
    const auto& [puzzle, moves, purpose] = **fetched;
    if (purpose == Records::Purpose::try_again) return play_on(puzzle);
    review(puzzle, moves);
    reviewer->seek(0);
    if (purpose == Records::Purpose::replay) reviewer->toggle_playing();
}

/// A search of the board in play is help, on whichever screen it is run.
void Session::note_help_elsewhere() {
    if ((screen_ != ScreenId::lab && screen_ != ScreenId::compare) || play.game().is_finished()) return;
    const Puzzle shown = puzzle_on_show();
    if (shown.start == play.game().board() && shown.goal == play.game().goal()) play.note_hint();
}

std::optional<double> Session::seconds_to_next_save() const {
    return autosave_.seconds_to_next_save(screen_ == ScreenId::play);
}

void Session::review(Puzzle puzzle, const Moves& moves) {
    before_review_ = tab();
    reviewer.emplace(executor_, std::move(puzzle), moves, play.settings().tables);
    show(ScreenId::review);
}

void Session::play_on(Puzzle puzzle, std::optional<Report> solution) {
    show(ScreenId::play);
    play.apply(command::Open{std::move(puzzle)});
    if (solution) play.apply(command::ShowSolution{solution->method, std::move(solution->result)});
}

void Session::study(Puzzle puzzle, const Method& method) {
    lab.open(std::move(puzzle), method);
    show(ScreenId::lab);
}

void Session::update(double seconds) {
    if (screen_ != ScreenId::play) play.note_pause();
    play.update(screen_ == ScreenId::play ? seconds : 0);
    if (screen_ == ScreenId::lab) lab.update(seconds);
    if (screen_ == ScreenId::learn) course.update(seconds);
    if (screen_ == ScreenId::review) {
        reviewer->update(seconds);
    } else {
        reviewer.reset();
    }
    race.update(seconds);
    trials.update();
    survey.update();
    const WallTime now = clock_();
    records.update(now.day());
    open_fetched_game();
    note_help_elsewhere();
    autosave_.update(now);
    store_->update(saving_executor_, seconds);
}

std::optional<double> Session::seconds_to_next_change() const {
    switch (screen_) {
        case ScreenId::play: return play.seconds_to_next_change();
        case ScreenId::lab: return lab.seconds_to_next_change();
        case ScreenId::learn: return course.seconds_to_next_change();
        case ScreenId::review: return reviewer->seconds_to_next_change();
        case ScreenId::records: return std::nullopt;
        case ScreenId::compare: break;
    }
    if (race.is_running()) return 0;
    return trials.is_running() ? std::optional(progress_interval) : std::nullopt;
}

std::optional<std::string> Session::take_notice() {
    if (const auto complaint = play.take_complaint()) notices_.push_back(as_sentence(*complaint));
    if (const auto complaint = course.take_complaint()) notices_.push_back(*complaint);
    if (const auto exported = exporter.take_notice()) notices_.push_back(*exported);
    if (const auto about_saving = store_->take_notice()) notices_.push_back(*about_saving);
    if (notices_.empty()) return std::nullopt;
    std::string notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

Puzzle Session::puzzle_on_show() const {
    if (screen_ == ScreenId::lab) return lab.puzzle();
    if (screen_ == ScreenId::compare) return race.puzzle();
    if (screen_ == ScreenId::review) return {reviewer->board(), reviewer->puzzle().goal, "From a review"};
    return play.game().from_here();
}

}  // namespace tilewise
