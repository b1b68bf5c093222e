#include "game/model/session.h"

#include "solver/support/words.h"

namespace tilewise {

Session::Session(Executor& executor, const Folders& folders, Puzzle puzzle, Random random)
    : executor_(executor),
      presets_(read_presets(folders.assets)),
      play(executor, std::move(puzzle), random),
      course(executor, {folders.assets / "lessons", folders.data / "lessons"}, Random(random.next())),
      lab(executor, exercise()),
      race(executor, exercise()),
      trials(executor),
      survey(executor),
      exporter(executor, folders.exports) {}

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
}

std::optional<double> Session::seconds_to_next_change() const {
    switch (screen_) {
        case ScreenId::play: return play.seconds_to_next_change();
        case ScreenId::lab: return lab.seconds_to_next_change();
        case ScreenId::learn: return course.seconds_to_next_change();
        case ScreenId::review: return reviewer->seconds_to_next_change();
        case ScreenId::compare: break;
    }
    if (race.is_running()) return 0;
    return trials.is_running() ? std::optional(progress_interval) : std::nullopt;
}

std::optional<std::string> Session::take_notice() {
    if (const auto complaint = play.take_complaint()) notices_.push_back(as_sentence(*complaint));
    if (const auto complaint = course.take_complaint()) notices_.push_back(*complaint);
    if (const auto exported = exporter.take_notice()) notices_.push_back(*exported);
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
