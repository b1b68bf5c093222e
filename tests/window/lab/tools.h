#pragma once

#include "tests/window/player.h"

/// What the tests of the Lab's tools share.
namespace tilewise {

inline constexpr const char* in_play = "1 2 3/4 5 6/7 0 8";
inline constexpr const char* classic = "#board=283164705&goal=spiral&strategy=astar&heuristic=manhattan";

inline void await(Player& player, std::string_view words) {
    player.until([&] { return player.shows(words); });
}

inline void open_tool(Player& player, const std::string& screen) {
    player.apply(command::OpenLink{classic + ("&screen=" + screen)});
    player.settle();
}

}  // namespace tilewise
