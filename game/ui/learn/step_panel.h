#pragma once

#include "game/model/learn/course.h"
#include "game/ui/kit/element.h"

/// What is said and offered beside a step's board. All but the first need the course to have an attempt.
namespace tilewise::ui {

/// A mark for each step of the lesson.
Element step_marks(const Course& course);

Element step_sentence(const Frame& frame, const Attempt& attempt);
/// The sentence, and what has been said since. They scroll if they must, and then the news comes first.
Element step_words(const Frame& frame, const Course& course);
/// The keypad or the options, if the task has them, and the buttons.
Element step_controls(const Frame& frame, const Course& course);

}  // namespace tilewise::ui
