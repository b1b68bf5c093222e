#pragma once

#include "game/model/learn/course.h"
#include "game/ui/kit/dialog_view.h"
#include "game/ui/kit/element.h"

namespace tilewise::ui {

/// Both tracks, with how far the learner has come, and the files that were left out.
Element lesson_list(const Frame& frame, const Course& course, Point room);

/// The steps of the lesson in hand, to go to any.
DialogView steps_dialog(const Course& course);

}  // namespace tilewise::ui
