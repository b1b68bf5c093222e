#pragma once

#include <variant>

#include "game/model/core/command.h"
#include "game/model/core/exporter.h"
#include "game/model/core/settings.h"
#include "game/model/dialogs/dialog.h"
#include "game/model/links/destination.h"
#include "solver/analysis/report.h"

namespace tilewise {

/// What goes beyond one screen. Each screen's own commands are in its folder.
namespace command {

// clang-format off
struct ShowScreen { ScreenId screen; };
struct UsePuzzle { Puzzle puzzle; };  ///< in the Lab or in Compare if that is on show, and else in Play
struct PlayPuzzle { Puzzle puzzle; std::optional<Report> solution; };
struct StudyPuzzle { Puzzle puzzle; Method method; };
struct PlayDaily { std::optional<int> day; };  ///< takes up its puzzle where it was left, or starts it; else today's
struct PlayRung { int rung; };
struct CloseReview {};
struct SetProjecting { bool is_on; };  ///< in the Lab: large type, and little else
struct SaveFormula { MethodChoice choice; };  ///< the one that is being written, which is then chosen
struct ShowDifference {};                     ///< of the marked log, in the Lab's tree
struct GoBack {};     ///< out of a dialog, else a review or a lesson, else to Play
struct GoTo { Destination destination; };
struct OpenLink { std::string link; };

struct OpenDialog { Dialog dialog; };
struct ChangeDialog { Dialog dialog; };
struct CloseDialog {};
struct ChooseMethod { MethodOwner owner; Method method; };
struct ChooseLineup { MethodOwner owner; Lineup lineup; };

struct Copy { std::string text; };
struct Share { std::string text; };  ///< by the system's own way, if it has one, and else by copying
struct CopyBoard {};  ///< that of the screen on show
struct Paste {};
struct TakeText { std::string text; };            ///< that has been pasted
struct ChooseFile { FileKind kind; };
struct OpenFile { std::filesystem::path file; };  ///< of any kind
struct ReopenList {};                             ///< the last list of boards
struct TryPicture { std::string name; };          ///< it is taken up once it is known to be readable
struct PictureTried { std::string fault; };       ///< empty if it could be read
struct KeepPicture { std::function<Expected<std::string>()> make_jpeg; };  ///< and take it up
struct RemovePicture { std::filesystem::path file; };
struct Save { Export file; };
struct SaveBackup {};
struct Notify { std::string text; };

// From the host.
struct LeaveWindow {};                            ///< it is out of sight, and may never come back
struct FollowSystem { SystemLook look; };
struct NoteStorage { std::string fault; };        ///< why the host cannot keep the saved file; empty if it can
// clang-format on

}  // namespace command

using SessionCommand =
    std::variant<command::ShowScreen, command::UsePuzzle, command::PlayPuzzle, command::StudyPuzzle,
                 command::PlayDaily, command::PlayRung, command::Share, command::KeepPicture,
                 command::RemovePicture, command::CloseReview, command::SetProjecting, command::SaveFormula,
                 command::ShowDifference, command::OpenDialog, command::ChangeDialog, command::CloseDialog,
                 command::ChooseMethod, command::ChooseLineup, command::Copy, command::CopyBoard,
                 command::Paste, command::OpenFile, command::ReopenList, command::TryPicture,
                 command::PictureTried, command::Save, command::Notify, command::GoBack, command::GoTo,
                 command::OpenLink, command::TakeText, command::ChooseFile, command::SaveBackup,
                 command::LeaveWindow, command::FollowSystem, command::NoteStorage>;

}  // namespace tilewise
