#pragma once

#include <filesystem>

namespace tilewise {

/// The game's own files, found relative to the program.
std::filesystem::path assets_folder();

/// Where the player's games and own lessons are kept.
std::filesystem::path data_folder();

/// Where a kiosk keeps its log, apart from any saved games.
std::filesystem::path state_folder();

/// Where to start looking for the player's pictures.
std::filesystem::path pictures_folder();

/// "Tilewise" in the user's documents.
std::filesystem::path exports_folder();

}  // namespace tilewise
