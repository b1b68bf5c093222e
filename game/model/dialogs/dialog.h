#pragma once

#include <filesystem>
#include <memory>
#include <variant>

#include "game/model/core/deal.h"
#include "game/model/core/editor.h"
#include "game/model/core/importer.h"
#include "game/model/core/lineup.h"
#include "game/model/core/method_choice.h"
#include "game/model/core/one_of.h"
#include "game/model/core/settings.h"
#include "solver/puzzle/notation.h"

namespace tilewise {

struct FinishedGame;

/// Each dialog, with what has been chosen in it so far. A control changes that by sending a changed copy.
namespace dialog {

// clang-format off
struct NewGame { std::optional<Level> level; };  ///< of free play, once one is chosen
struct CustomGame { Deal deal; };
struct GameMenu {};  ///< what a phone has no room for beside the board
struct ConfirmSolve {};
struct LeftGames {};
struct EditBoard { Editor editor; };
struct ChooseBoard {};  ///< for the Lab or a race
struct ListOfBoards { std::shared_ptr<const BoardList> list; GoalChoice goal; };
struct PastedMoves { std::string letters; };
struct Clipboard { Notation notation = Notation::tile; bool with_counts = false; };
struct Goal {};
struct Keys {};
struct Menu {};  ///< what the header has no room for
struct Settings {};
struct Languages {};
struct Picture {};
struct CutPicture { std::string file; float x = 0.5F; float y = 0.5F; float zoom = 1; };  ///< its middle, in shares
struct Ladder {};
struct Calendar { int day; Tier tier = Tier::hard; };  ///< any day of the month on show
struct Share { std::shared_ptr<const FinishedGame> game; };  ///< with none, the one just finished in Play
struct OwnKeys { std::optional<KeyUse> awaited; };
struct LessonSteps {};
struct PickFile { FileKind kind; std::filesystem::path folder; bool is_a_guess = false; };  ///< that there is such a folder
struct Strategy { MethodChoice choice; };
struct Heuristic { MethodChoice choice; };
struct Options { MethodChoice choice; };
struct ChooseLineup { MethodOwner owner; Lineup lineup; Size size; };
struct LabReport { bool shows_all_counts = false; };
struct ExportTree {};
struct LabTools {};
struct WriteFormula { MethodChoice choice; };  ///< for whom it is, once it is saved
struct CheckHomework {};
struct MarkClass {};
struct OneOfClass { std::size_t file; };
struct MakeWorksheets {};
struct MySize {};
struct MyGoal {};
struct MyText { std::string text; };
struct MyRemedies {};
struct MySteps {};
// clang-format on

}  // namespace dialog

using DialogKinds =
    std::variant<dialog::NewGame, dialog::CustomGame, dialog::GameMenu, dialog::ConfirmSolve,
                 dialog::LeftGames, dialog::EditBoard, dialog::ChooseBoard, dialog::ListOfBoards,
                 dialog::PastedMoves, dialog::Clipboard, dialog::Goal, dialog::Keys, dialog::Menu,
                 dialog::Settings, dialog::Picture, dialog::CutPicture, dialog::Ladder, dialog::Calendar,
                 dialog::Share, dialog::OwnKeys, dialog::LessonSteps, dialog::PickFile, dialog::Strategy,
                 dialog::Heuristic, dialog::Options, dialog::ChooseLineup, dialog::LabReport,
                 dialog::LabTools, dialog::WriteFormula, dialog::CheckHomework, dialog::MakeWorksheets,
                 dialog::ExportTree, dialog::MarkClass, dialog::OneOfClass, dialog::MySize, dialog::MyGoal,
                 dialog::MyText, dialog::MyRemedies, dialog::MySteps, dialog::Languages>;

class Dialog : public OneOf {
public:
    template <ListedIn<DialogKinds> Kind>
    Dialog(Kind state) : OneOf(std::move(state)) {}
};

}  // namespace tilewise
