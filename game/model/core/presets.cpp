#include "game/model/core/presets.h"

#include <nlohmann/json.hpp>

#include "solver/reading/read.h"
#include "solver/support/text.h"

namespace tilewise {

Expected<std::vector<Preset>> load_presets(const Files& files, const std::filesystem::path& file) {
    constexpr std::size_t most_bytes = 1'000'000;
    const Expected<std::string> json = files.read(file, most_bytes);
    if (!json) return failure("{}: {}", file.filename().string(), json.error());
    std::vector<Preset> presets;
    try {
        for (const auto& entry : nlohmann::json::parse(decode_text(*json))) {
            const auto text = [&](const char* key) { return entry.at(key).get<std::string>(); };
            const Expected<Board> start = read_board(text("board"));
            const Expected<Board> goal = start.and_then([&](const Board& board) {
                return read_goal(text("goal")).and_then([&](const GoalChoice& choice) {
                    return choice.for_size(board.size());
                });
            });
            if (!goal) return failure("{}: {}: {}", file.filename().string(), text("name"), goal.error());
            presets.push_back({{*start, *goal, text("name")}, text("about")});
        }
    } catch (const nlohmann::json::exception& error) {
        return failure("{}: {}", file.filename().string(), error.what());
    }
    return presets;
}

}  // namespace tilewise
