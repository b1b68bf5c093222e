#pragma once

#include <optional>

#include "game/ui/kit/frame_record.h"

namespace tilewise::ui {

/// People tap twice, and the second tap lands on whatever has taken the place of what they meant. This finds
/// those taps, and lets through every one whose target has stayed.
class SecondTaps {
public:
    /// Whether a press is soon and near enough to be one. It must then be judged by a record that shows what
    /// the first tap did.
    bool may_be_second(Point at, double now) const;
    /// Notes a press, and returns whether it is to be ignored.
    bool is_stray_press(Point at, double now, const FrameRecord& record);
    /// Notes a release, and returns whether its press was ignored.
    bool is_stray_release(double now);
    /// A pointer that has been away comes back on purpose.
    void note_motion(Point to);

private:
    struct FirstTap {
        Point at;
        std::vector<FrameRecord::Item> targets;
        double pressed_at = 0;
        double quiet_from = 0;
    };

    bool is_near(Point at) const;

    std::optional<FirstTap> first_;
    bool is_ignoring_ = false;
};

}  // namespace tilewise::ui
