#pragma once

#include <variant>

#include "game/model/core/command.h"
#include "game/model/records/standings.h"

namespace tilewise {

/// What a finished game is fetched for.
enum class Purpose { replay, review, try_again, share };

/// What is on show of the records, where there is no room for all.
enum class RecordsPart { overview, summary, games };

/// What a player can ask of the records.
namespace command::records {

// clang-format off
struct Choose { Category category; };
struct Pick { std::int64_t id; };
struct Chart { GameMeasure measure; };
struct Show { RecordsPart part; };
struct Fetch { std::int64_t id; Purpose purpose; };
struct PlayRung { int rung; std::optional<Deal> otherwise; };  ///< with a deal, that if the rung is not open
struct Keep { Record record; };        ///< a game that has ended, or the last one corrected
struct Follow { Category category; };  ///< that of the game in play, whose standings are wanted
// clang-format on

using RecordsCommand = std::variant<Choose, Pick, Chart, Show, Fetch, PlayRung, Keep, Follow>;
void is_command(const ListedIn<RecordsCommand> auto&);

}  // namespace command::records

using command::records::RecordsCommand;

}  // namespace tilewise
