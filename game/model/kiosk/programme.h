#pragma once

#include <array>
#include <string_view>

/// The ids that an operator's files hold, as values of the config or as parts of the keys of phrases.
namespace tilewise {

enum class SceneId { race, tree, estimates, picture };

constexpr std::string_view id_of(SceneId scene) {
    switch (scene) {
        case SceneId::race: return "race";
        case SceneId::tree: return "tree";
        case SceneId::estimates: return "estimates";
        case SceneId::picture: break;
    }
    return "picture";
}

inline constexpr std::array all_scenes{SceneId::race, SceneId::tree, SceneId::estimates, SceneId::picture};

/// The strategies that visitors meet. Each has phrases, under "racer-" or "way-" and its id.
struct KioskStrategies {
    std::array<std::string_view, 4> racers;
    std::array<std::string_view, 3> ways;  ///< behind "Show me"
};
inline constexpr KioskStrategies kiosk_strategies{.racers = {"bfs", "dfs", "greedy", "astar"},
                                                  .ways = {"auto", "human", "greedy"}};

}  // namespace tilewise
