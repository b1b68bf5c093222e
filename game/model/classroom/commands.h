#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "game/model/core/command.h"
#include "game/model/core/method_choice.h"
#include "game/model/core/settings.h"
#include "solver/analysis/classroom/worksheet.h"
#include "solver/puzzle/goal.h"

namespace tilewise {

struct WorksheetPlan {
    int count = 30;
    WorksheetRequest::Range examined = revealing_range;
    int seed = 1;
    bool is_revealing = true;
    GoalChoice goal;

    bool operator==(const WorksheetPlan&) const = default;
};

enum class MarksOrder { file, exercise, verdict, diagnosis };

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
struct ChooseLogGoal { const NamedGoal* goal; };  ///< whatever the student's log says
struct ChooseGroup { int group; };  ///< of lines, in the log on show
struct ShowDifference {};           ///< of the log on show, in the Lab's tree
struct AddLogs { std::vector<std::filesystem::path> paths; };  ///< to the class: files, folders and the key
struct SortMarks { MarksOrder order; };
struct ClearClass {};
struct PlanWorksheets { WorksheetPlan plan; };
// clang-format on

using ClassroomCommand =
    std::variant<TypeFormula, CompleteName, NameFormula, EditFormula, SaveFormula, TypeLog, OpenLog,
                 ChooseLogGoal, ChooseGroup, ShowDifference, AddLogs, SortMarks, ClearClass, PlanWorksheets>;
void is_command(const ListedIn<ClassroomCommand> auto&);

}  // namespace command::classroom

using command::classroom::ClassroomCommand;

}  // namespace tilewise
