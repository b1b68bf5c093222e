#include "game/model/review/stage_reviewer.h"

#include <cassert>

namespace tilewise {

StageReviewer::StageReviewer(const Solvers& solvers, const Puzzle& puzzle, Moves moves)
    : goal_(puzzle.goal), moves_(std::move(moves)), judging_(solvers.executor) {
    assert(!moves_.empty());
    judging_.start([puzzle, moves = moves_, store = solvers.tables](auto& link) {
        return review_by_stages(
            puzzle.start, puzzle.goal, moves, {.stop = link.stop(), .store = store},
            [&](double done) { link.report(done); }, puzzle.metric);
    });
}

void StageReviewer::update(double seconds) {
    if (trial_) trial_->update(seconds);
    auto judged = judging_.take();
    if (!judged) return;
    if (!*judged) {
        fault_ = tr("This game could not be judged: {cause}.", {{"cause", judged->error()}});
        return;
    }
    review_ = std::move(**judged);
    const auto to_gain = [](const JudgedStage& stage) {
        return std::tuple(!stage.is_complete, stage.grade, stage.pushes - stage.par.length());
    };
    picked_ =
        static_cast<int>(std::ranges::max_element(review_->stages, {}, to_gain) - review_->stages.begin());
}

std::optional<double> StageReviewer::seconds_to_next_change() const {
    if (trial_) return trial_->seconds_to_next_change();
    return judging_.is_running() ? std::optional(progress_interval) : std::nullopt;
}

void StageReviewer::apply(const StageCommand& command) {
    if (review_) std::visit([this](const auto& each) { on(each); }, command);
}

void StageReviewer::apply(const TrialCommand& command) {
    if (trial_) trial_->apply(command);
}

void StageReviewer::pick_at(int position) {
    if (!review_) return;
    const auto found = std::ranges::upper_bound(review_->stages, position, {}, &JudgedStage::to);
    on(command::review::PickStage{static_cast<int>(found - review_->stages.begin())});
}

void StageReviewer::on(const command::review::PickStage& request) {
    picked_ = std::clamp(request.index, 0, static_cast<int>(review_->stages.size()) - 1);
    trial_.reset();
}

void StageReviewer::on(const command::review::TryStage& /*request*/) {
    trial_.emplace(Challenge{stage()->start, goal_, stage()->aim, stage()->par});
}

void StageReviewer::on(const command::review::WatchOwn& /*request*/) {
    on(command::review::TryStage{});
    trial_->show({moves_.begin() + stage()->from, moves_.begin() + stage()->to},
                 phrase("The way that was played."));
}

void StageReviewer::on(const command::review::WatchBest& /*request*/) {
    on(command::review::TryStage{});
    trial_->apply(command::trial::ShowBest{});
}

}  // namespace tilewise
