#pragma once

#include <filesystem>
#include <optional>

#include "game/model/core/files.h"

namespace tilewise {

/// The system's own dialogs. Each waits for the player, so neither is for the window's thread.
std::optional<std::filesystem::path> ask_file_to_open(FileKind kind, const std::filesystem::path& folder);
std::optional<std::filesystem::path> ask_file_to_save(const std::filesystem::path& name);

}  // namespace tilewise
