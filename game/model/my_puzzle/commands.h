#pragma once

#include <string>
#include <variant>

#include "game/model/core/command.h"
#include "game/model/core/digits.h"
#include "solver/pictures/perspective.h"
#include "solver/puzzle/numbering.h"

namespace tilewise {

enum class Way { shortest, coach };

/// What a person can ask of My puzzle. One that does not suit the page on show does nothing.
namespace command::my_puzzle {

// clang-format off
struct Put { Tile tile; };  ///< in the cell that waits for one
struct PressKey { KeypadKey key; };
struct TapCell { int cell; };
struct Resize { Size size; };
struct SetGoal { Board goal; Numbering numbering; };
struct UseText { std::string text; };
struct StartAgain {};
struct BringBack {};  ///< the puzzle that was last put away

struct Reframe {};  ///< shows the photo with its corners
struct MoveCorner { int corner; Spot to; };
struct SetFraming { Size size; bool has_numbers; };
struct ReadFramed {};
struct ForgetFinishedImage {};
struct ArrangePieces {};  ///< for want of the finished picture, or to put that right
struct KeepArrangement {};

struct Swap { int first; int second; };
struct Solve {};
struct ChooseWay { Way way; };
struct Step { int by; };
struct Seek { int slide; };
struct TogglePlaying {};
struct SetPace { int seconds; };
struct Mend {};  ///< the real puzzle is not as shown
// clang-format on

using MyPuzzleCommand =
    std::variant<Put, PressKey, TapCell, Resize, SetGoal, UseText, StartAgain, BringBack, Reframe, MoveCorner,
                 SetFraming, ReadFramed, ForgetFinishedImage, ArrangePieces, KeepArrangement, Swap, Solve,
                 ChooseWay, Step, Seek, TogglePlaying, SetPace, Mend>;
void is_command(const ListedIn<MyPuzzleCommand> auto&);

}  // namespace command::my_puzzle

using command::my_puzzle::MyPuzzleCommand;

}  // namespace tilewise
