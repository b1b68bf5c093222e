#include "game/model/review/review_model.h"

namespace tilewise {

bool ReviewModel::apply(const Command& command) {
    return command.visit<ReviewCommand>([this](const auto& each) {
        if (reviewer_) reviewer_->apply(each);
    });
}

std::optional<Puzzle> ReviewModel::puzzle() const {
    return Puzzle{reviewer_->board(), reviewer_->puzzle().goal, "From a review"};
}

Destination ReviewModel::place_to_keep() const {
    const Playback& playback = reviewer_->playback();
    return {.screen = std::string(info.id),
            .puzzle = reviewer_->puzzle(),
            .step = playback.position(),
            .moves = playback.moves(),
            .pauses = playback.pauses()};
}

Destination ReviewModel::place() const {
    Destination place = place_to_keep();
    if (place.step == 0) place.step.reset();  // so that it plays
    return place;
}

Expected<void> ReviewModel::check(const Destination& place) {
    if (place.moves.empty()) return failure("a review needs --moves, and the board that they begin on");
    return {};
}

void ReviewModel::go_to(const Destination& place) {
    reviewer_.emplace(world_.solvers, place.puzzle.value(), place.moves,
                      world_.profile.preferences().settings.tables);
    ++review_number_;
    reviewer_->keep_pauses(place.pauses);
    const auto position = std::min<std::uint64_t>(place.step.value_or(0), place.moves.size());
    reviewer_->apply(command::review::Seek{static_cast<int>(position)});
    if (!place.step) reviewer_->apply(command::review::TogglePlaying{});
}

}  // namespace tilewise
