#pragma once

#include "game/model/play/game_keeper.h"
#include "game/model/play/splits.h"
#include "game/model/records/standings.h"
#include "game/model/screen/screen_model.h"

namespace tilewise {

/// The Play screen: a game, joined to the player's preferences, their saved games and links.
class PlayModel final : public ScreenModel {
public:
    static constexpr ScreenInfo info{.id = "play", .tab = phrase_in("a tab", "Play"), .key = 1};

    explicit PlayModel(World& world);

    bool apply(const Command& command) override;
    void update(double seconds) override;
    void update_unseen(double seconds) override;
    std::optional<double> seconds_to_next_change() const override { return play_.seconds_to_next_change(); }

    std::optional<Puzzle> puzzle() const override;
    bool use_puzzle(const Puzzle& puzzle) override { return apply(command::Open{puzzle}); }
    void choose_method(MethodOwner /*owner*/, const Method& method) override {
        apply(command::SetMethod{method});
    }

    Destination place() const override;
    Destination place_to_keep() const override { return {}; }
    void go_to(const Destination& place) override;

    void save(Profile& profile) override;
    std::optional<double> seconds_to_next_save() const override { return keeper_.seconds_to_next_save(); }
    void leave() override;
    void restore(const Found& found, bool is_from_backup) override;

    const Play& play() const { return play_; }
    const Splitter& splitter() const { return splitter_; }
    Record record() const { return keeper_.record(); }
    const FinishedGame* finished_game() const { return keeper_.finished_game(); }

private:
    void on(const command::PlayPuzzle& asked);
    void on(const command::PlayDeal& asked) { apply(command::NewGame{asked.deal}); }
    void on(const command::PlayDaily& asked);
    void on(const command::AskToSolve& asked);
    void on(const command::SetFormulas& asked) { change_setting(&Settings::formulas, asked.formulas); }
    void on(const command::UsePicture& asked) { change_setting(&Settings::picture, asked.name); }
    void on(const command::NoteSearch& search);
    void on(const command::NoteUntimedMoves& /*note*/) { play_.note_pause(); }
    void on(const command::FollowSystem& system);
    /// The player's own doing, so that what it changes is a preference from now on.
    void play_by(const PlayCommand& command);
    template <typename Value>
    void change_setting(Value Settings::* setting, Value value) {
        apply(command::SetSettings{play_.settings().with(setting, std::move(value))});
    }

    /// Fits the deal to how the finished game went.
    void follow_the_player();
    /// The command that takes up a puzzle where it was left, or begins it; none if it is on the board.
    std::optional<PlayCommand> way_to(const Puzzle& puzzle) const;
    Destination game_to_review() const;
    /// Whether the board only stands in for the saved game, as it does until the player touches it.
    bool is_stand_in() const;
    Preferences preferences() const;
    PreferenceTexts lent() const;
    void lend(const PreferenceTexts& texts);
    void use_preferences();
    void remember_changes(const Preferences& before, const Preferences& after);

    World& world_;
    Play play_;
    GameKeeper keeper_{play_};
    Splitter splitter_;
    int first_puzzle_number_;
    std::optional<std::string> lent_in_use_;
    std::optional<Category> category_;  ///< that the records were last asked to follow
};

}  // namespace tilewise
