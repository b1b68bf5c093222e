#pragma once

#include <string>

#include "solver/analysis/marking/marking.h"

/// A marking in words.
namespace tilewise {

/// From the best to the worst.
enum class LogGrade { right, right_so_far, other_conventions, solution, unclear, wrong };

LogGrade grade_of(const Marking& marking);
/// "Right so far"
Phrase label_of(LogGrade grade);

/// As a tutor would say it: "This follows other conventions, in which ties go to the older board."
std::string verdict_text(const Marking& marking, const Method& method, Notation notation);

/// "Lines 13 to 190: 35 boards, like “expanding:”"
std::string group_text(const Marking::Group& group);

}  // namespace tilewise
