#pragma once

#include <deque>

#include "game/model/compare/race.h"
#include "game/model/compare/studies.h"
#include "game/model/core/exporter.h"
#include "game/model/core/presets.h"
#include "game/model/lab/lab.h"
#include "game/model/learn/course.h"
#include "game/model/play/play.h"
#include "game/model/review/reviewer.h"
#include "game/model/saving/autosave.h"

namespace tilewise {

/// A review has no tab: it opens over the screen that asked for it.
enum class ScreenId { play, learn, lab, compare, records, review };

/// All that the game is, without its window: each screen's state, and which one is on show.
class Session {
public:
    struct Folders {
        std::filesystem::path assets;
        std::filesystem::path exports;
        std::filesystem::path data;
    };

    /// What the model is given of the world.
    struct Surroundings {
        Executor& executor;
        Folders folders;
        std::shared_ptr<Store> store;
        WallClock clock = system_time;
        /// One that does not wake the window, since a save needs no frame; null to use `executor`.
        Executor* saving_executor = nullptr;
    };

    /// With `resume`, a saved game takes the place of the puzzle.
    Session(const Surroundings& world, Puzzle puzzle, bool resume, Random random);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { autosave_.save_now(); }

    ScreenId screen() const { return screen_; }
    ScreenId tab() const { return screen_ == ScreenId::review ? before_review_ : screen_; }
    void show(ScreenId screen);

    /// A puzzle opens in the Lab or in Compare if that is on show. All else is for the game.
    void apply(const Command& command);
    /// Goes to the Play screen with a puzzle, and plays a search's solution of it if one is given.
    void play_on(Puzzle puzzle, std::optional<Report> solution = {});
    /// For the launch's flags: changes these alone, and keeps the saved limits. Null changes nothing.
    void choose_method(const StrategyInfo* strategy, const HeuristicInfo* heuristic) {
        autosave_.choose_method(strategy, heuristic);
    }
    void study(Puzzle puzzle, const Method& method);
    void review(Puzzle puzzle, const Moves& moves);
    void close_review() { show(tab()); }

    /// Lets time pass for the screen on show, and takes in background work.
    void update(double seconds);
    /// How long update() can wait, if nothing else happens.
    std::optional<double> seconds_to_next_change() const;

    /// The same for saving, which needs no frame.
    std::optional<double> seconds_to_next_save() const;
    bool is_saving() const { return store_->is_saving(); }
    /// Of the game on the board; null unless that is finished.
    const Record* record() const { return autosave_.record(); }
    /// Takes up today's puzzle where it was left, or starts it.
    void play_daily();
    void export_records() { exporter.save("records.csv", records.csv_maker()); }
    int today() const { return clock_().day(); }

    /// Something to tell the player, once.
    std::optional<std::string> take_notice();

    /// The board and the goal that the screen on show is about.
    Puzzle puzzle_on_show() const;
    /// The first preset: the classic exercise.
    Puzzle exercise() const { return presets_.empty() ? play.game().puzzle() : presets_.front().puzzle; }
    const std::vector<Preset>& presets() const { return presets_; }
    Executor& executor() const { return executor_; }

private:
    std::vector<Preset> read_presets(const std::filesystem::path& assets);

    void open_fetched_game();
    void note_help_elsewhere();

    Executor& executor_;
    Executor& saving_executor_;
    std::shared_ptr<Store> store_;
    WallClock clock_;
    ScreenId screen_ = ScreenId::play;
    ScreenId before_review_ = ScreenId::play;
    std::deque<std::string> notices_;
    std::vector<Preset> presets_;

public:
    Play play;
    Course course;
    std::optional<Reviewer> reviewer;
    Lab lab;
    Race race;
    ExperimentRun trials;
    HeatMapRun survey;
    Exporter exporter;
    Records records;

private:
    Autosave autosave_;
};

}  // namespace tilewise
