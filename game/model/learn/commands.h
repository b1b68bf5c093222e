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

using command::is_command;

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

}  // namespace command::learn

using LearnCommand = std::variant<command::learn::Begin, command::learn::Leave, command::learn::GoOn,
                                  command::learn::Repeat, command::learn::AskForHelp, command::learn::Slide,
                                  command::learn::Undo, command::learn::StartOver, command::learn::Mend,
                                  command::learn::StepBy, command::learn::TogglePlaying, command::learn::Tap,
                                  command::learn::Press, command::learn::Choose, command::learn::Pick>;

}  // namespace tilewise
