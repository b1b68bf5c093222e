#pragma once

#include <filesystem>
#include <vector>

#include "game/model/core/files.h"
#include "game/model/core/puzzle.h"

namespace tilewise {

struct Preset {
    Puzzle puzzle;  ///< its origin is the preset's name
    std::string about;
};

Expected<std::vector<Preset>> load_presets(const Files& files, const std::filesystem::path& file);

}  // namespace tilewise
