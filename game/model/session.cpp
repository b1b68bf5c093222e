#include "game/model/session.h"

#include <algorithm>
#include <stdexcept>

#include "solver/support/words.h"

namespace tilewise {
namespace {

/// Whether a command puts another board in play, which the player will want to see.
bool changes_the_game(const PlayCommand& command) {
    return std::holds_alternative<command::Open>(command) ||
           std::holds_alternative<command::NewGame>(command) ||
           std::holds_alternative<command::TakeBack>(command) ||
           std::holds_alternative<command::PlayMoves>(command);
}

}  // namespace

template <typename Asset>
Asset Session::or_empty(Expected<Asset> asset) {
    if (!asset) notices_.push_back(asset.error());
    return std::move(asset).value_or(Asset());
}

Session::Session(const Surroundings& world, Puzzle puzzle, bool resume, Random random)
    : solvers_(world.solvers),
      saving_executor_(world.saving_executor != nullptr ? *world.saving_executor : world.solvers.executor),
      store_(world.store),
      folders_(world.folders),
      clipboard_(world.clipboard),
      links_(world.links),
      offers_(world.offers),
      clock_(world.clock),
      presets_(or_empty(load_presets(*world.files, world.folders.assets / "presets.json"))),
      ladder_(or_empty(load_ladder(*world.files, world.folders.assets / "ladder.txt"))),
      play_(solvers_, std::move(puzzle), random),
      splitter_(solvers_.executor),
      course_(solvers_, world.files, {world.folders.assets / "lessons", world.folders.data / "lessons"},
              Random(random.next())),
      lab_(solvers_, exercise()),
      side_by_side_(solvers_),
      formula_editor_(solvers_),
      homework_(solvers_, world.files),
      worksheets_(solvers_),
      comparisons_(solvers_, exercise()),
      records_(solvers_.executor, store_),
      dialogs_(solvers_.executor, world.files),
      importer_(solvers_.executor, world.files),
      album_(solvers_.executor, world.files, world.folders.data / "pictures"),
      pasting_picture_(solvers_.executor),
      exporter_(solvers_.executor, world.files),
      autosave_(store_, play_, course_, records_),
      backups_(solvers_.executor, world.files, store_, autosave_) {
    autosave_.restore(resume);
}

Session::~Session() {
    keep_places();
    autosave_.save_now();
}

template <typename Variant>
bool Session::route(const Command& command) {
    const std::optional<Variant> own = command.among<Variant>();
    if (own) on(*own);
    return own.has_value();
}

void Session::apply(const Command& command) {
    const bool is_known = route<PlayCommand>(command) || route<SessionCommand>(command) ||
                          route<LearnCommand>(command) || route<ReviewCommand>(command) ||
                          route<LabCommand>(command) || route<CompareCommand>(command) ||
                          route<RecordsCommand>(command) || route<ClassroomCommand>(command);
    has_moved_on_ = true;
    if (!is_known) throw std::logic_error("a command is in no variant that the session routes");
}

void Session::on(const SessionCommand& command) {
    std::visit([this](const auto& each) { carry_out(each); }, command);
}

void Session::on(const PlayCommand& command) {
    const auto* const another = std::get_if<command::NewGame>(&command);
    const std::optional<int> rung = play_.game().puzzle().rung;
    if (another != nullptr && !another->deal && rung && *rung + 1 < ladder_.size() &&
        Ladder::is_open(*rung + 1, records_.rung_stars()))
        return apply(command::PlayRung{*rung + 1});
    if (changes_the_game(command)) show(ScreenId::play);
    if (std::holds_alternative<command::ReviewGame>(command)) {
        if (!play_.can_be_reviewed()) return;
        review(play_.game().puzzle(), {play_.game().played().begin(), play_.game().played().end()});
    }
    play_.apply(command);
    autosave_.update(clock_());  // the next command may replace a game that this one finished
}

void Session::on(const ReviewCommand& command) {
    if (reviewer_) reviewer_->apply(command);
}

ScreenId Session::tab() const {
    if (screen_ == ScreenId::side_by_side) return ScreenId::lab;
    return screen_ == ScreenId::review ? before_review_ : screen_;
}

void Session::show(ScreenId screen) {
    screen_ = screen;
    if (tab() != ScreenId::lab) is_projecting_ = false;
    side_by_side_.apply(command::lab::Pause{});
    if (screen != ScreenId::review) reviewer_.reset();
    lab_.set_running(false);
    dialogs_.close_all();
}

void Session::review(Puzzle puzzle, const Moves& moves) {
    before_review_ = tab();
    reviewer_.emplace(solvers_, std::move(puzzle), moves, play_.settings().tables);
    ++review_number_;
    show(ScreenId::review);
}

void Session::carry_out(const command::ShowScreen& request) {
    if (request.screen != ScreenId::review) show(request.screen);
}

void Session::carry_out(const command::UsePuzzle& request) {
    dialogs_.close_all();
    if (screen_ == ScreenId::lab) {
        lab_.open(request.puzzle, lab_.method());
    } else if (screen_ == ScreenId::side_by_side) {
        side_by_side_.open(request.puzzle, side_by_side_.methods());
    } else if (screen_ == ScreenId::compare) {
        comparisons_.apply(command::compare::Open{request.puzzle});
    } else {
        apply(command::Open{request.puzzle});
    }
}

void Session::carry_out(const command::PlayPuzzle& request) {
    apply(command::Open{request.puzzle});
    if (request.solution) apply(command::ShowSolution{request.solution->method, request.solution->result});
}

void Session::carry_out(const command::StudyPuzzle& request) {
    lab_.open(request.puzzle, request.method);
    show(ScreenId::lab);
}

void Session::take_up(const Puzzle& puzzle) {
    const auto is_it = [&](const Puzzle& other) {
        return other.start == puzzle.start && other.goal == puzzle.goal && other.daily == puzzle.daily &&
               other.target == puzzle.target;
    };
    show(ScreenId::play);
    if (is_it(play_.game().puzzle()) && !play_.game().history().has_finished) return;
    std::vector<SavedGame> left = play_.left_games();
    const auto others = std::ranges::stable_partition(left, is_it, &SavedGame::puzzle);
    const bool was_begun = others.begin() != left.begin();
    play_.set_left_games(std::move(left));
    apply(was_begun ? PlayCommand(command::TakeBack{}) : command::Open{puzzle});
}

void Session::carry_out(const command::PlayDaily& request) {
    take_up(daily_puzzle(request.day.value_or(clock_().day())));
}

void Session::carry_out(const command::PlayRung& request) {
    if (request.rung >= 0 && request.rung < ladder_.size()) take_up(ladder_.rungs[request.rung]);
}

int Session::depth() const {
    const bool is_within_a_tab = screen_ != tab() || is_in_a_lesson();
    return dialogs_.count() + (is_projecting_ ? 1 : 0) + (is_within_a_tab ? 1 : 0) +
           (tab() != ScreenId::play ? 1 : 0);
}

void Session::carry_out(const command::GoBack& /*request*/) {
    if (dialogs_.top() != nullptr) {
        dialogs_.close();
    } else if (is_projecting_) {
        is_projecting_ = false;
    } else if (is_in_a_lesson()) {
        course_.apply(command::learn::Leave{});
    } else {
        show(screen_ != tab() ? tab() : ScreenId::play);
    }
}

void Session::carry_out(const command::LeaveWindow& /*request*/) {
    constexpr double longer_than_any_rest = 10;
    if (play_.is_clock_running()) apply(command::TogglePause{});
    autosave_.save_now();
    store_->update(saving_executor_, longer_than_any_rest);
}

void Session::carry_out(const command::FollowSystem& request) {
    autosave_.follow(request.look);
}

void Session::carry_out(const command::NoteStorage& request) {
    if (std::exchange(storage_fault_, request.fault) == request.fault) return;
    if (request.fault.empty()) store_->look_again();
    notices_.push_back(
        request.fault.empty()
            ? "Tilewise is saving again, and has caught up."
            : fmt::format("Tilewise is not saving: {}. You can play on, and save a backup under Settings.",
                          request.fault));
}

void Session::carry_out(const command::CloseReview& /*request*/) {
    show(tab());
}

void Session::carry_out(const command::OpenDialog& request) {
    // What a dialog shows of the Lab or of the board must hold still under it.
    if (std::holds_alternative<dialog::LabReport>(request.dialog)) lab_.set_running(false);
    if (std::holds_alternative<dialog::PastedMoves>(request.dialog) && play_.playback() != nullptr)
        play_.apply(command::Seek{play_.playback()->position()});
    if (std::holds_alternative<dialog::Picture>(request.dialog)) album_.look();
    dialogs_.open(request.dialog);
}

void Session::carry_out(const command::ChangeDialog& request) {
    dialogs_.change(request.dialog);
}

void Session::carry_out(const command::CloseDialog& /*request*/) {
    dialogs_.close();
}

void Session::carry_out(const command::ChooseMethod& request) {
    if (request.owner == MethodOwner::play) {
        apply(command::SetMethod{request.method});
    } else if (request.owner == MethodOwner::lab) {
        if (request.method != lab_.method()) lab_.open(lab_.puzzle(), request.method);
    } else if (request.owner == MethodOwner::left_side || request.owner == MethodOwner::right_side) {
        std::array<Method, 2> methods = side_by_side_.methods();
        methods[request.owner == MethodOwner::left_side ? 0 : 1] = request.method;
        side_by_side_.open(side_by_side_.puzzle(), methods);
    } else {
        comparisons_.choose_method(request.owner, request.method);
    }
}

void Session::carry_out(const command::ChooseLineup& request) {
    comparisons_.choose_lineup(request.owner, request.lineup);
}

void Session::open_fetched_game() {
    const auto fetched = records_.take_fetched();
    if (!fetched || screen_ != ScreenId::records) return;
    if (!*fetched) {
        notices_.push_back(fmt::format("That game could not be read: {}.", fetched->error()));
        return;
    }
    const auto& [puzzle, moves, pauses, purpose] = **fetched;
    if (purpose == Purpose::try_again) return apply(command::Open{puzzle});
    review(puzzle, moves);
    if (purpose == Purpose::replay) reviewer_->keep_pauses(pauses);
    apply(command::review::Seek{0});
    if (purpose == Purpose::replay) apply(command::review::TogglePlaying{});
}

/// A search of the board in play is help, on whichever screen it is run.
void Session::note_help_elsewhere() {
    if ((tab() != ScreenId::lab && screen_ != ScreenId::compare) || play_.game().is_finished()) return;
    const Puzzle shown = puzzle_on_show();
    if (shown.start == play_.game().board() && shown.goal == play_.game().goal()) play_.note_hint();
}

void Session::update(double seconds) {
    if (screen_ != ScreenId::play) play_.note_pause();
    play_.update(screen_ == ScreenId::play ? seconds : 0);
    update_classroom();
    if (screen_ == ScreenId::lab) lab_.update(seconds);
    if (screen_ == ScreenId::side_by_side) side_by_side_.update(seconds);
    if (screen_ == ScreenId::learn) course_.update(seconds);
    if (reviewer_) reviewer_->update(seconds);
    comparisons_.update(seconds, screen_ == ScreenId::compare);
    const WallTime now = clock_();
    records_.update(now.day());
    if (play_.settings().speed_solving) {
        records_.follow(Category::of(play_.record()));
        splitter_.update(play_.game(), play_.settings().splitting);
    }
    open_fetched_game();
    update_pictures();
    if (std::optional<Import> import = importer_.take()) open_import(std::move(*import));
    if (std::optional<std::string> outcome = backups_.update()) notices_.push_back(std::move(*outcome));
    dialogs_.update();
    note_help_elsewhere();
    keep_places();
    autosave_.update(now);
    store_->update(saving_executor_, seconds);
}

std::optional<double> Session::seconds_to_next_change() const {
    switch (screen_) {
        case ScreenId::play: return play_.seconds_to_next_change();
        case ScreenId::lab: return lab_.seconds_to_next_change();
        case ScreenId::side_by_side: return side_by_side_.seconds_to_next_change();
        case ScreenId::learn: return course_.seconds_to_next_change();
        case ScreenId::review: return reviewer_->seconds_to_next_change();
        case ScreenId::compare: return comparisons_.seconds_to_next_change();
        case ScreenId::records: break;
    }
    return std::nullopt;
}

std::optional<double> Session::seconds_to_next_save() const {
    return autosave_.seconds_to_next_save(screen_ == ScreenId::play);
}

std::optional<std::string> Session::take_notice() {
    if (const auto complaint = play_.take_complaint()) notices_.push_back(as_sentence(*complaint));
    if (const auto complaint = course_.take_complaint()) notices_.push_back(*complaint);
    if (const auto exported = exporter_.take_notice()) notices_.push_back(*exported);
    if (const auto about_saving = store_->take_notice()) notices_.push_back(*about_saving);
    if (notices_.empty()) return std::nullopt;
    std::string notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

Puzzle Session::puzzle_on_show() const {
    if (screen_ == ScreenId::lab) return lab_.puzzle();
    if (screen_ == ScreenId::side_by_side) return side_by_side_.puzzle();
    if (screen_ == ScreenId::compare) return comparisons_.race().puzzle();
    if (screen_ == ScreenId::review) return {reviewer_->board(), reviewer_->puzzle().goal, "From a review"};
    return play_.game().is_finished() ? play_.game().puzzle() : play_.game().from_here();
}

}  // namespace tilewise
