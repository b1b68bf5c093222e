#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/model/core/files.h"
#include "game/model/core/settings.h"
#include "game/model/kiosk/phrasebook.h"
#include "game/model/kiosk/programme.h"
#include "solver/puzzle/board.h"

namespace tilewise {

struct LevelSizes {
    Size easy{3, 3};
    Size medium{3, 3};
    Size hard{4, 4};

    bool operator==(const LevelSizes&) const = default;
};

/// What a kiosk's operator chooses.
struct KioskConfig {
    Phrasebook words;
    std::vector<std::string> pictures;
    std::filesystem::path log;
    std::optional<std::string> title;  ///< else the phrasebook's
    std::vector<SceneId> scenes{all_scenes.begin(), all_scenes.end()};
    LevelSizes sizes;
    ThemeId theme = ThemeId::dark;
    bool sound = false;
    int idle_seconds = 60;
    std::string pin;
    std::string typeface;  ///< a file; empty for the game's own
};

Expected<int> read_idle_seconds(std::string_view text);

/// Each takes what the operator wrote, and the folder that it is relative to, and gives what is to be kept.
struct FileChecks {
    using Check = std::function<Expected<std::string>(const std::string&, const std::filesystem::path&)>;
    Check picture;
    Check typeface;
};

/// The defaults, changed by an operator's file. A failure names the file, the key and the cause.
Expected<KioskConfig> read_kiosk_config(const Files& files, const std::filesystem::path& file,
                                        KioskConfig defaults, const FileChecks& checks);

/// The pictures, the words and the typeface that a config file names, as it has them. A fault ends the list.
std::vector<std::string> names_of_files_in(const Files& files, const std::filesystem::path& file);

}  // namespace tilewise
