#pragma once

#include <variant>

#include "game/model/core/command.h"
#include "game/model/records/standings.h"

namespace tilewise {

/// What a finished game is fetched for.
enum class Purpose { replay, review, try_again };

/// What the chart shows of each game.
enum class GameMeasure { time, moves };

/// What is on show of the records, where there is no room for all.
enum class RecordsPart { summary, games };

/// What a player can ask of the records.
namespace command::records {

using command::is_command;

// clang-format off
struct Choose { Category category; };
struct Pick { std::int64_t id; };
struct Chart { GameMeasure measure; };
struct Show { RecordsPart part; };
struct Fetch { std::int64_t id; Purpose purpose; };
// clang-format on

}  // namespace command::records

using RecordsCommand = std::variant<command::records::Choose, command::records::Pick, command::records::Chart,
                                    command::records::Show, command::records::Fetch>;

}  // namespace tilewise
