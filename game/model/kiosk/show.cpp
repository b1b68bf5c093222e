#include "game/model/kiosk/show.h"

#include <algorithm>

namespace tilewise {

void Show::update(double seconds) {
    second_ += seconds;
    rest_left_ = std::max(0.0, rest_left_ - seconds);
    if (!scene_ || second_ >= scene_->seconds()) take_next_scene();
    if (!preparing_.is_running() && rest_left_ == 0) prepare_next_scene();
}

void Show::take_next_scene() {
    std::optional<Expected<std::optional<Scene>>> outcome = preparing_.take();
    if (!outcome) return;
    fault_ = outcome->has_value() ? "" : outcome->error();
    std::optional<Scene> next = std::move(*outcome).value_or(std::nullopt);
    if (!next) {
        rest_left_ = rest_after_failure;
        return;
    }
    scene_ = std::move(next);
    second_ = 0;
    round_ = (scenes_begun_ - 1) / programme_.size();
    ++scenes_shown_;
}

void Show::prepare_next_scene() {
    const SceneId id = programme_[scenes_begun_ % programme_.size()];
    ++scenes_begun_;
    preparing_.start([id, random = Random(random_.next()), tables = solvers_.tables](auto& link) {
        return prepare_scene(id, random, {.stop = link.stop(), .store = tables});
    });
}

}  // namespace tilewise
