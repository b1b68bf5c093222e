#pragma once

#include "game/model/review/reviewer.h"
#include "game/model/screen/screen_model.h"

namespace tilewise {

/// The Review screen, which has a game only while it is on show.
class ReviewModel final : public ScreenModel {
public:
    static constexpr ScreenInfo info{.id = "review"};

    explicit ReviewModel(World& world) : world_(world) {}

    bool apply(const Command& command) override;
    void update(double seconds) override { reviewer_->update(seconds); }
    std::optional<double> seconds_to_next_change() const override {
        return reviewer_->seconds_to_next_change();
    }
    void hide() override { reviewer_.reset(); }
    int view_number() const override { return review_number_; }

    std::optional<Puzzle> puzzle() const override;
    Destination place() const override;
    Destination place_to_keep() const override;
    static Expected<void> check(const Destination& place);
    void go_to(const Destination& place) override;

    /// Null unless it is on show.
    const Reviewer* reviewer() const { return reviewer_ ? &*reviewer_ : nullptr; }

private:
    World& world_;
    std::optional<Reviewer> reviewer_;
    int review_number_ = 0;
};

}  // namespace tilewise
