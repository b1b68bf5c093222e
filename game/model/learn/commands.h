#pragma once

#include <optional>
#include <string>
#include <variant>

#include "game/model/core/command.h"
#include "game/model/core/digits.h"
#include "solver/analysis/trace/trace.h"

namespace tilewise {

/// What a learner can ask of the lessons.
namespace command::learn {

// clang-format off
struct Begin { std::string lesson; std::optional<int> step; };  ///< by its id; with no step, where it was left
struct Leave {};
struct GoOn {};    ///< once a step is done: the next one, or after the last, the next lesson of the track
struct Repeat {};  ///< the same step on a new board
struct AskForHelp {};

// Each of these does nothing in a task of another kind.
struct Slide { Move move; };
struct Undo {};
struct StartOver {};
struct Mend {};            ///< goes back to before the move that spoilt the work
struct StepBy { int moves; };  ///< in a demonstration
struct TogglePlaying {};
struct Tap { int cell; };  ///< slides, marks or swaps, as the task has it
struct Press { KeypadKey key; };
struct Choose { int option; };
struct Pick { NodeId node; };
// clang-format on

using LearnCommand = std::variant<Begin, Leave, GoOn, Repeat, AskForHelp, Slide, Undo, StartOver, Mend,
                                  StepBy, TogglePlaying, Tap, Press, Choose, Pick>;
void is_command(const ListedIn<LearnCommand> auto&);

}  // namespace command::learn

using command::learn::LearnCommand;

}  // namespace tilewise
