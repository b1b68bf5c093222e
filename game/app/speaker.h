#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/model/core/job.h"
#include "game/ui/kit/sound.h"

namespace tilewise {

/// The game's sounds, worked out as samples from -1 to 1.
std::vector<float> samples_of(Sound sound);

/// Plays a sound at a time. With no sound device it is silent, which is normal.
///
/// A sound opens the device, and a silence closes it: SDL goes on feeding one that is merely paused. Both are
/// done in the background, since a sound server can be slow to answer.
class Speaker {
public:
    explicit Speaker(Executor& executor) : change_(executor) {}

    void play(Sound sound, double now);
    /// Call when work has ended, and by the time that next_update_at() gives.
    void update(double now);
    std::optional<double> next_update_at() const;

private:
    class Device;

    void open(double now);
    void close();

    std::shared_ptr<Device> device_;
    Job<std::shared_ptr<Device>> change_;  ///< an opening or a closing, which ends with the device or none
    std::optional<Sound> waiting_;
    double last_asked_ = 0;
    double next_try_at_ = 0;
};

}  // namespace tilewise
