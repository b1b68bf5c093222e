#pragma once

#include <string>

#include "game/model/core/record.h"
#include "game/model/core/settings.h"
#include "game/model/play/play.h"
#include "game/model/records/standings.h"

/// The sentences and figures that the Play screen shows, kept apart from drawing so that tests read them.
namespace tilewise {

/// "Tilewise - 3x3 - 12 moves"
std::string window_title(const Game& game);

/// What an unfinished game would be scored by, which as a rule has the undone moves too.
int count_so_far(const Game& game);

/// "0:41", "1:02:03"
std::string clock_text(double seconds);

/// "7", "52–60", "≥ 52"
std::string bounds_text(Bounds bounds);

/// "3×3"
std::string size_text(Size size);

/// How long a plan is, and what is proven about it, given that no way is shorter than `least`.
std::string plan_text(const Plan& plan, int least);

/// What the search behind a plan cost, and whether it was of an earlier board.
std::string plan_cost_text(const Plan& plan, const Result& result);
/// "8 moves to go, at best"
std::string plan_in_brief(Metric metric, int length, int least);

/// What a game is called where there is little room: "Ladder 7", "Par 12".
struct GameHeading {
    std::string title;
    std::string detail;
};
GameHeading heading_of(const Puzzle& puzzle, int today);
/// Of what is on the tiles, as Settings names it.
std::string picture_title(const std::string& picture);

/// "Building the small tables: 40%"; empty if all is well and nothing is being built.
std::string tables_text(const TableLoader& tables);

/// How a finished game compares with the shortest.
std::string finish_text(const Record& record);

/// What help was used; empty if none.
std::string help_used_text(const HelpUsed& help);
/// "A streak of 3 days."; empty if there is none.
std::string streak_text(const Streak& streak);
/// What the next star would take; empty with three.
std::string next_star_text(const Record& record);
/// A game's time, and why it sets no record if it does not: "Paused: 41.270 s".
std::string record_time_text(const Record& record);
/// "41.270 s", "1:02.503": a time as speed-solvers write it.
std::string precise_time_text(double seconds);
std::string average_text(std::optional<double> seconds);
/// "Slide 6 down", or with no number where the tiles show none.
std::string hint_text(const Settings& settings, Metric metric, const Board& board, const Moves& push);
/// How a finished game stands against a friend's; empty if there was none, or the player did not solve it.
std::string target_text(const Puzzle& puzzle, const Record& record);
/// A finished game in a few lines, for a chat.
std::string boast_text(const Puzzle& puzzle, const Record& record);

}  // namespace tilewise
