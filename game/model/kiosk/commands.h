#pragma once

#include <variant>

#include "game/model/core/command.h"
#include "game/model/core/digits.h"
#include "game/model/core/puzzle.h"
#include "solver/catalog.h"

namespace tilewise {

/// What a visitor or an operator can ask of a kiosk.
namespace command::kiosk {

using command::is_command;

// clang-format off
struct Wake {};                                    ///< begins a visit, or answers "Still there?"
struct EndVisit {};

struct OfferLevels {};
struct UsePicture { bool is_wanted; };
struct ChooseLevel { Level level; };
struct Slide { Move move; };
struct SlideCell { int cell; };
struct Hint {};                                    ///< shows a hint; again, plays it
struct OfferWays {};
struct ShowWay { const StrategyInfo* strategy; };
struct TakeOver {};                                ///< from the choice of ways, or from a way on show
struct StartAgain {};

struct TypePin { KeypadKey key; };
struct Quit {};                                    ///< with the digits typed, if there is a PIN
struct CloseGate {};
// clang-format on

}  // namespace command::kiosk

using KioskCommand =
    std::variant<command::kiosk::Wake, command::kiosk::EndVisit, command::kiosk::OfferLevels,
                 command::kiosk::UsePicture, command::kiosk::ChooseLevel, command::kiosk::Slide,
                 command::kiosk::SlideCell, command::kiosk::Hint, command::kiosk::OfferWays,
                 command::kiosk::ShowWay, command::kiosk::TakeOver, command::kiosk::StartAgain,
                 command::kiosk::TypePin, command::kiosk::Quit, command::kiosk::CloseGate>;

using VisitCommand =
    std::variant<command::kiosk::OfferLevels, command::kiosk::UsePicture, command::kiosk::ChooseLevel,
                 command::kiosk::Slide, command::kiosk::SlideCell, command::kiosk::Hint,
                 command::kiosk::OfferWays, command::kiosk::ShowWay, command::kiosk::TakeOver,
                 command::kiosk::StartAgain>;

}  // namespace tilewise
