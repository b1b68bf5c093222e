#pragma once

#include <functional>

#include "game/model/kiosk/commands.h"
#include "game/model/kiosk/config.h"
#include "game/model/play/play.h"

namespace tilewise {

/// What a kiosk counts: visits, games begun, games that the visitor solved, and games finished for them.
enum class Tally { visit, game, solved, shown };
using Counter = std::function<void(Tally)>;

/// One visitor's time at a kiosk. Destroying it forgets them.
class Visit {
public:
    enum class Page { levels, playing, ways, finished };
    struct Offer {
        Level level;
        Puzzle puzzle;
    };

    /// The config must outlive it.
    Visit(Solvers solvers, const KioskConfig& config, Random random, Counter count);

    Page page() const;
    const std::vector<Offer>& offers() const { return offers_; }
    /// Empty for numbers.
    const std::string& picture() const { return picture_; }
    /// Null on the page of levels.
    const Play* play() const { return play_ ? &*play_ : nullptr; }
    bool is_watching() const;
    bool has_way_failed() const { return way_ == Way::failed; }

    /// A command for a game does nothing on the page of levels.
    void apply(const VisitCommand& command);
    void update(double seconds);

private:
    /// How "Show me" stands. Once a way is found, it is the game's playback.
    enum class Way { none, offered, sought, failed };

    void on(const command::kiosk::OfferLevels&);
    void on(const command::kiosk::UsePicture& request);
    void on(const command::kiosk::ChooseLevel& request);
    void on(const command::kiosk::Slide& slide);
    void on(const command::kiosk::SlideCell& slide);
    void on(const command::kiosk::Hint&);
    void on(const command::kiosk::OfferWays&);
    void on(const command::kiosk::ShowWay& request);
    void on(const command::kiosk::TakeOver&);
    void on(const command::kiosk::StartAgain&);

    void deal_offers();
    void pick_picture(bool is_wanted);
    void stop_watching();
    void pass_to_game(const PlayCommand& command);
    void follow_game();

    Solvers solvers_;
    const KioskConfig& config_;
    Random random_;
    Counter count_;
    std::vector<Offer> offers_;
    std::string picture_;
    std::optional<Play> play_;
    Way way_ = Way::none;
};

}  // namespace tilewise
