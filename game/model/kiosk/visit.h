#pragma once

#include <array>
#include <functional>

#include "game/model/kiosk/config.h"
#include "game/model/play/play.h"

namespace tilewise {

/// What a kiosk counts. The numbers are the log's columns.
enum class Tally { visit, game, solved, shown };
using Counter = std::function<void(Tally)>;

/// One visitor's time at a kiosk. Destroying it forgets them.
class Visit {
public:
    /// The strategies behind "Show me".
    static constexpr std::array<std::string_view, 3> ways{"auto", "human", "greedy"};
    enum class Page { levels, playing, ways, finished };

    /// The config must outlive it.
    Visit(Executor& executor, const KioskConfig& config, Random random, Counter count);

    Page page() const;
    /// The puzzles on offer, by Level.
    const std::vector<Puzzle>& offers() const { return offers_; }
    /// Empty for numbers.
    const std::string& picture() const { return picture_; }
    /// Null on the page of levels.
    const Play* play() const { return play_ ? &*play_ : nullptr; }
    bool is_watching() const {
        return play_ && (wants_way_ || (play_->playback() != nullptr && play_->playback()->is_playing()));
    }
    bool has_way_failed() const { return has_way_failed_; }

    void offer_levels();
    void use_picture(bool wanted);
    void choose(Level level);
    /// These do nothing on the page of levels.
    void slide(const PlayCommand& slide);
    void hint();
    void offer_ways(bool offered);
    void show(std::string_view way);
    void stop_watching();
    void start_again();

    void update(double seconds);

private:
    void apply(const PlayCommand& command);
    void follow_game();

    Executor& executor_;
    const KioskConfig& config_;
    Random random_;
    Counter count_;
    std::vector<Puzzle> offers_;
    std::string picture_;
    std::optional<Play> play_;
    bool offers_ways_ = false;
    bool wants_way_ = false;
    bool has_way_failed_ = false;
};

}  // namespace tilewise
