#pragma once

#include "game/model/learn/course.h"
#include "game/ui/kit/scroller.h"

namespace tilewise::ui {

/// The two tracks side by side, and what is wrong with any lesson that could not be read.
class LessonList {
public:
    void draw(Frame& frame, Rect area, Course& course);

private:
    void draw_track(Frame& frame, Rect area, Course& course, Track track);

    std::array<Scroller, 2> scrollers_;
    Scroller faults_;
};

}  // namespace tilewise::ui
