#pragma once

#include <string>
#include <variant>

#include "game/model/core/command.h"
#include "solver/analysis/classroom/worksheet.h"

namespace tilewise {

struct WorksheetPlan {
    int count = 30;
    WorksheetRequest::Range examined;
    int seed = 1;

    bool operator==(const WorksheetPlan&) const = default;
};

/// What a teacher or a student can ask of the classroom's tools.
namespace command::classroom {

using command::is_command;

// clang-format off
struct TypeFormula { std::string text; };
struct CompleteName { std::string name; };  ///< in place of what has been typed of it
struct NameFormula { std::string name; };
struct TypeLog { std::string text; };
struct PlanWorksheets { WorksheetPlan plan; };
// clang-format on

}  // namespace command::classroom

using ClassroomCommand = std::variant<command::classroom::TypeFormula, command::classroom::CompleteName,
                                      command::classroom::NameFormula, command::classroom::TypeLog,
                                      command::classroom::PlanWorksheets>;

}  // namespace tilewise
