#pragma once

#include "game/model/core/pace.h"
#include "game/model/core/table_loader.h"
#include "game/model/my_puzzle/directions.h"
#include "game/model/my_puzzle/photo.h"
#include "game/model/my_puzzle/progress.h"
#include "game/model/screen/screen_model.h"
#include "solver/search/human/stage_words.h"

namespace tilewise {

/// The screen for a puzzle that is in somebody's hand, or in another game: getting it in, checking it, and
/// following its solution.
class MyPuzzle final : public ScreenModel {
public:
    static constexpr ScreenInfo info{.id = "my-puzzle", .tab = phrase_in("a tab", "My puzzle"), .key = 6};

    enum class Page { enter, frame, arrange, check, follow };
    using CellPair = std::pair<int, int>;

    explicit MyPuzzle(World& world)
        : world_(world),
          pieces_(std::make_unique<Pieces>(world)),
          last_pieces_(std::make_unique<Pieces>(world)),
          reader_(world),
          tables_(world.solvers),
          finding_(world.solvers.executor) {}

    bool apply(const Command& command) override;
    void update(double seconds) override;
    void update_unseen(double seconds) override;
    std::optional<double> seconds_to_next_change() const override;
    void hide() override { pace_.reset(); }
    bool can_go_back() const override;
    void go_back() override;

    std::optional<Puzzle> puzzle() const override;
    bool use_puzzle(const Puzzle& puzzle) override;
    Destination place() const override { return {.screen = std::string(info.id), .puzzle = puzzle()}; }
    Destination place_to_keep() const override { return {.screen = std::string(info.id)}; }
    void arrange(const Destination& place) override;
    void save(Profile& profile) override;
    void restore(const Found& found, bool is_from_backup) override;

    Page page() const;
    const Draft& draft() const { return progress_.draft; }
    bool is_picture() const { return !pieces_->name().empty(); }
    const SharedPixels& pieces() const { return pieces_->image(); }
    bool can_bring_back() const { return last_.has_value(); }
    bool is_reading() const { return reader_.is_busy(); }
    /// On the enter page: why the last picture was of no use, if it was not.
    const std::string& refusal() const { return refusal_; }

    /// On the frame page: the photo, and why it is shown, if the scanner gave a reason.
    const Photo& framed() const { return framed_.value(); }
    const std::string& framing_reason() const { return framing_reason_; }
    const Arrangement& arrangement() const { return arrangement_.value(); }

    /// The photo that the draft was read from, if it was.
    const std::optional<Photo>& photo() const { return photo_; }
    const std::vector<int>& unsure() const { return unsure_; }
    const std::optional<CellPair>& likeliest_misreading() const { return likeliest_misreading_; }
    /// Whether the goal is likelier than the board to be why it cannot be solved.
    bool doubts_the_goal() const;
    /// Whether a picture's pieces were left before they were in order.
    bool is_half_ordered() const { return progress_.order && is_picture(); }
    /// The cell that waits for another to swap with, or no_cell.
    int picked() const { return picked_; }
    /// Whether the check page has interrupted a solution.
    bool is_mending() const { return progress_.route.has_value(); }

    /// On the follow page; null until it has been found.
    const Route* route() const {
        return finding_.is_running() || !progress_.route ? nullptr : &*progress_.route;
    }
    std::optional<double> tables_built() const { return tables_.progress(); }
    Directions directions() const { return {draft().numbering(), is_picture()}; }
    Way way() const { return progress_.way; }
    /// What the Coach's way is about at this slide; else empty.
    StageWords stage_words() const;
    bool is_playing() const { return pace_.has_value(); }
    int seconds_a_slide() const { return progress_.seconds_a_slide; }

private:
    void on(const command::my_puzzle::Put& put);
    void on(const command::my_puzzle::PressKey& press);
    void on(const command::my_puzzle::TapCell& tap);
    void on(const command::my_puzzle::Resize& resize);
    void on(const command::my_puzzle::SetGoal& choice);
    void on(const command::my_puzzle::UseText& use);
    void on(const command::my_puzzle::StartAgain& start);
    void on(const command::my_puzzle::BringBack& bring);
    void on(const command::my_puzzle::Reframe& reframe);
    void on(const command::my_puzzle::MoveCorner& move);
    void on(const command::my_puzzle::SetFraming& choice);
    void on(const command::my_puzzle::ReadFramed& read);
    void on(const command::my_puzzle::ForgetFinishedImage& forget);
    void on(const command::my_puzzle::ArrangePieces& arrange);
    void on(const command::my_puzzle::KeepArrangement& keep);
    void on(const command::my_puzzle::Swap& swap);
    void on(const command::my_puzzle::Solve& solve);
    void on(const command::my_puzzle::ChooseWay& choice);
    void on(const command::my_puzzle::Step& step);
    void on(const command::my_puzzle::Seek& seek);
    void on(const command::my_puzzle::TogglePlaying& toggle);
    void on(const command::my_puzzle::SetPace& pace);
    void on(const command::my_puzzle::Mend& mend);

    /// Keeps the puzzle on show as the last one, unless that is worth more.
    void set_aside();
    /// Takes up a board, and keeps the one before as the last puzzle.
    void take_draft(Draft draft, SharedPixels pieces);
    /// The route stays if this could be the same puzzle, a few slides on.
    void replace_draft(Draft draft, SharedPixels pieces);
    void leave_puzzle();
    void forget_last();
    bool is_done_with() const { return progress_.is_following && draft().board() == draft().goal(); }
    /// What a new board of numbers may take its goal from.
    Draft draft_to_go_by() const;
    void forget_photo();
    /// Back to the solution if one was interrupted, and else to entering the board.
    void leave_check();
    bool is_checking_typed() const {
        return page() == Page::check && !photo_ && !is_picture() && !is_mending();
    }
    void take_picture(const std::filesystem::path& file);
    void take_sighting(Sighting sighting);
    void take_cut_out(Photo photo);
    void begin_ordering(int gap);

    void follow();
    void go_to_slide(int slide);
    void take_route(Expected<Route> found);
    void take_in_work();
    void keep_awake(bool is_wanted);

    World& world_;
    OwnProgress progress_;
    std::unique_ptr<Pieces> pieces_;
    std::optional<OwnProgress> last_;  ///< kept until another puzzle is confirmed
    std::unique_ptr<Pieces> last_pieces_;
    bool is_unsaved_ = false;
    bool is_touched_ = false;

    PhotoReader reader_;
    std::string refusal_;
    std::optional<Photo> framed_;
    std::string framing_reason_;
    std::optional<Arrangement> arrangement_;
    std::optional<Photo> photo_;
    std::vector<int> unsure_;
    std::optional<CellPair> likeliest_misreading_;
    int picked_ = no_cell;

    TableLoader tables_;
    Job<Route> finding_;
    std::optional<Route> other_way_;  ///< that was followed before the way was changed
    std::optional<Stage> stage_;      ///< of the Coach's way, at this slide
    std::optional<Pace> pace_;        ///< while it plays
    bool is_keeping_awake_ = false;
};

/// The cells of two tiles to lift out of an unsolvable puzzle and swap.
MyPuzzle::CellPair tiles_to_lift_out(const Board& board, const Board& goal);

}  // namespace tilewise
