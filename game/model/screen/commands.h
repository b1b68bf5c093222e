#pragma once

#include "game/model/core/command.h"
#include "game/model/core/exporter.h"
#include "game/model/dialogs/dialog.h"
#include "game/model/links/destination.h"
#include "game/model/saving/store.h"
#include "solver/analysis/report.h"

/// What any view or screen may ask of the rest of the game. Each screen's own commands are in its folder.
namespace tilewise::command {

// clang-format off
struct ShowScreen { std::string_view id; };
struct GoBack {};  ///< out of a dialog, else a review or a lesson, else to Play
struct GoTo { Destination destination; };
struct OpenLink { std::string link; };
struct SetProjecting { bool is_on; };  ///< in the Lab: large type, and little else
struct UsePuzzle { Puzzle puzzle; };   ///< on the screen on show if that takes one, and else in Play
struct ChooseMethod { MethodOwner owner; Method method; };  ///< for the screen on show
struct OpenDialog { Dialog dialog; };
struct ChangeDialog { Dialog dialog; };
struct CloseDialog {};
struct Notify { std::string text; };
struct TakeUpRestored { std::shared_ptr<const Found> found; };  ///< what a backup had that was new
struct LeaveWindow {};                      ///< it is out of sight, and may never come back
struct NoteStorage { std::string fault; };  ///< why the host cannot keep the saved file; empty if it can
using ForSession = std::variant<ShowScreen, GoBack, GoTo, OpenLink, SetProjecting, UsePuzzle, ChooseMethod,
    OpenDialog, ChangeDialog, CloseDialog, Notify, TakeUpRestored, LeaveWindow, NoteStorage>;

struct Copy { std::string text; };
struct Share { std::string text; };  ///< by the system's own way, if it has one, and else by copying
struct CopyBoard {};                 ///< that of the screen on show
struct Paste {};
struct TakeText { std::string text; };  ///< that has been pasted
struct ReadBoards { std::string text; };  ///< or moves: a pasted text that is nothing else
struct ChooseFile { FileKind kind; };
struct TakePhoto {};                              ///< which then comes as a chosen picture does
struct OpenFile { std::filesystem::path file; };  ///< of any kind; or a folder of logs, which ends in a slash
struct ReopenList {};                             ///< the last list of boards
struct Save { Export file; };
struct Print { Export page; };    ///< whose content is HTML that needs no other file
struct KeepAwake { bool is_on; };  ///< the screen
using ForTransfers = std::variant<Copy, Share, CopyBoard, Paste, TakeText, ReadBoards, ChooseFile, TakePhoto,
    OpenFile, ReopenList, Save, Print, KeepAwake>;

struct TryPicture { std::string name; bool is_to_be_cut = false; };  ///< once it is known to be readable
struct PictureTried { std::string fault; };                          ///< empty if it could be read
struct KeepPicture { std::function<Expected<std::string>()> make_jpeg; };  ///< and take it up
struct RemovePicture { std::filesystem::path file; };
using ForAlbum = std::variant<TryPicture, PictureTried, KeepPicture, RemovePicture>;

struct SaveBackup {};
struct RestoreBackup { std::filesystem::path file; };
using ForBackups = std::variant<SaveBackup, RestoreBackup>;

struct UseLanguage { std::string code; bool is_lent = false; };  ///< with no code, the system's
using ForLanguage = std::variant<UseLanguage>;

struct PlayPuzzle { Puzzle puzzle; std::optional<Report> solution; };
struct PlayDeal { Deal deal; };
struct PlayDaily { std::optional<int> day; Tier tier = Tier::hard; };  ///< where it was left; with no day, today's
struct AskToSolve {};  ///< as ToggleSolve, but a stray one must cost nothing
struct SetFormulas { std::vector<SavedFormula> formulas; };
struct UsePicture { std::string name; };
struct NoteSearch { Puzzle puzzle; };  ///< a search of the board in play is help, on whichever screen it is run
struct NoteUntimedMoves {};            ///< like a game that was paused, this one then sets no best time
struct FollowSystem { SystemLook look; };
using ForPlay = std::variant<PlayPuzzle, PlayDeal, PlayDaily, AskToSolve, SetFormulas, UsePicture, NoteSearch,
    NoteUntimedMoves, FollowSystem>;

struct StudyPuzzle { Puzzle puzzle; Method method; };
using ForLab = std::variant<StudyPuzzle>;
// clang-format on

void is_command(const ListedIn<ForSession> auto&);
void is_command(const ListedIn<ForTransfers> auto&);
void is_command(const ListedIn<ForAlbum> auto&);
void is_command(const ListedIn<ForBackups> auto&);
void is_command(const ListedIn<ForLanguage> auto&);
void is_command(const ListedIn<ForPlay> auto&);
void is_command(const ListedIn<ForLab> auto&);

}  // namespace tilewise::command
