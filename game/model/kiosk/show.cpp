#include "game/model/kiosk/show.h"

namespace tilewise {

void Show::update(double seconds) {
    second_ += seconds;
    if (!scene_ || second_ >= scene_->seconds()) {
        if (auto next = preparing_.take(); next && *next && **next) {
            scene_ = std::move(**next);
            second_ = 0;
            round_ = (scenes_begun_ - 1) / programme_.size();
            ++scenes_shown_;
        }
    }
    if (preparing_.is_running()) return;
    preparing_.start([id = programme_[scenes_begun_++ % programme_.size()], random = Random(random_.next())](
                         auto& link) { return prepare_scene(id, random, link.stop()); });
}

}  // namespace tilewise
