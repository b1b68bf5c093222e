#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "game/model/core/command.h"
#include "game/model/core/method_choice.h"
#include "game/model/core/settings.h"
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

// clang-format off
struct TypeFormula { std::string text; };
struct CompleteName { std::string name; };  ///< in place of what has been typed of it
struct NameFormula { std::string name; };
struct EditFormula { SavedFormula saved; };
struct SaveFormula { MethodChoice choice; };  ///< the one that is being written, which is then chosen
struct TypeLog { std::string text; };
struct OpenLog { std::filesystem::path file; };
struct ShowDifference {};  ///< of the marked log, in the Lab's tree
struct PlanWorksheets { WorksheetPlan plan; };
// clang-format on

using ClassroomCommand = std::variant<TypeFormula, CompleteName, NameFormula, EditFormula, SaveFormula,
                                      TypeLog, OpenLog, ShowDifference, PlanWorksheets>;
void is_command(const ListedIn<ClassroomCommand> auto&);

}  // namespace command::classroom

using command::classroom::ClassroomCommand;

}  // namespace tilewise
