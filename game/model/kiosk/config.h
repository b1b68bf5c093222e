#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/model/core/calendar.h"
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

/// What is said of a picture: its title, maker, credit and about, by keys such as "title" and "title.fr".
struct Caption {
    static constexpr std::array<std::string_view, 4> parts{"title", "maker", "credit", "about"};

    std::map<std::string, std::string> texts;

    /// Empty if there is none.
    std::string in(std::string_view part, const Phrasebook& language) const;
};

/// In minutes after midnight. They may run past it.
struct OpeningHours {
    int opens = 0;
    int closes = 0;

    bool hold(WallTime time) const;
};

/// What a kiosk's operator chooses.
struct KioskConfig {
    std::vector<Phrasebook> languages;  ///< never empty; the show is in the first
    std::vector<std::string> pictures;
    std::filesystem::path log;
    std::optional<std::string> title;  ///< else the phrasebook's
    std::vector<SceneId> scenes{all_scenes.begin(), all_scenes.end()};
    LevelSizes sizes;
    ThemeId theme = ThemeId::dark;
    bool sound = false;
    int idle_seconds = 60;
    std::string pin;
    std::string typeface;                     ///< a file; empty for the game's own
    std::map<std::string, Caption> captions;  ///< by picture
    bool begins_with_pictures = false;
    std::string logo;
    std::optional<std::uint32_t> accent;  ///< 0xRRGGBB
    std::optional<std::uint32_t> background;
    std::string address;  ///< of a Tilewise that visitors can open at home
    int reach =
        60;  ///< in portrait, the per cent of the screen, from the bottom, that holds all that is touched
    std::optional<OpeningHours> hours;
    /// What was skipped, each with its file and cause.
    std::vector<std::string> problems;

    const Phrasebook& words() const { return languages.front(); }
};

Expected<int> read_idle_seconds(std::string_view text);

/// Each takes what the operator wrote, and the folder that it is relative to, and gives what is to be kept.
struct FileChecks {
    using Check = std::function<Expected<std::string>(const std::string&, const std::filesystem::path&)>;
    Check picture;
    Check typeface;
};

/// Tilewise's own kiosk, in all its languages.
Expected<KioskConfig> usual_kiosk_config(const Files& files, const std::filesystem::path& assets);

/// Takes the lines of a config file one by one. Languages come last, since any line may name them.
class ConfigReader {
public:
    /// `folder` is the one that the names of files are relative to.
    ConfigReader(const Files& files, std::filesystem::path folder, KioskConfig defaults, FileChecks checks)
        : files_(files),
          folder_(std::move(folder)),
          config_(std::move(defaults)),
          checks_(std::move(checks)) {}

    Expected<void> take(const std::string& key, const std::string& value);
    /// With only the first language, unless the file names some, or `offers_all`.
    KioskConfig finish(bool offers_all) &&;

private:
    Expected<void> take_languages(const std::string& value);
    Expected<void> take_words(const std::string& value);

    const Files& files_;
    std::filesystem::path folder_;
    KioskConfig config_;
    FileChecks checks_;
    std::vector<Phrasebook> chosen_;
    std::filesystem::path words_file_;
};

/// The defaults, changed by an operator's file. A failure names the file, the key and the cause.
Expected<KioskConfig> read_kiosk_config(const Files& files, const std::filesystem::path& file,
                                        KioskConfig defaults, const FileChecks& checks);

Expected<std::string> read_pin(const std::string& text);

/// The pictures, the words and the typeface that a config file names, as it has them. A fault ends the list.
std::vector<std::string> names_of_files_in(const Files& files, const std::filesystem::path& file);

}  // namespace tilewise
