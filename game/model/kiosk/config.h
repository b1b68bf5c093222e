#pragma once

#include <functional>
#include <optional>

#include "game/model/core/calendar.h"
#include "game/model/core/settings.h"
#include "game/model/kiosk/phrasebook.h"

namespace tilewise {

inline constexpr std::size_t longest_pin = 12;

enum class SceneId { race, tree, estimates, picture };
/// As the settings name them, and the keys of their phrases. In the order of SceneId.
inline constexpr std::array scene_ids{std::pair("race", SceneId::race), std::pair("tree", SceneId::tree),
                                      std::pair("estimates", SceneId::estimates),
                                      std::pair("picture", SceneId::picture)};

inline std::string id_of(SceneId scene) {
    return scene_ids.at(static_cast<std::size_t>(scene)).first;
}

/// For easy, medium and hard.
using LevelSizes = std::array<Size, 3>;

/// In minutes after midnight. They may run past it.
struct OpeningHours {
    int opens = 0;
    int closes = 0;

    bool hold(WallTime time) const;
};

/// What a curator chooses.
struct KioskConfig {
    std::vector<Phrasebook> languages;  ///< never empty; the show is in the first
    std::vector<std::string> pictures;
    std::filesystem::path log;         ///< empty for the usual place
    std::optional<std::string> title;  ///< for every language
    std::vector<SceneId> scenes{SceneId::race, SceneId::tree, SceneId::estimates, SceneId::picture};
    LevelSizes sizes{Size{3, 3}, Size{3, 3}, Size{4, 4}};
    ThemeId theme = ThemeId::dark;
    bool sound = false;
    int idle_seconds = 60;
    std::string pin;
    bool may_have_missed_pin = false;  ///< a setting was not understood
    std::string typeface;              ///< a file; empty for the game's own
    /// By picture, and then by keys such as "title" and "title.fr".
    std::map<std::string, std::map<std::string, std::string>> captions;
    bool begins_with_pictures = false;
    std::string logo;
    std::optional<std::uint32_t> accent;  ///< 0xRRGGBB
    std::optional<std::uint32_t> background;
    std::string address;  ///< of a Tilewise that visitors can open at home
    /// In portrait, the per cent of the screen, from the bottom, that holds all that is touched.
    int reach = 60;
    std::optional<OpeningHours> hours;

    /// Of each text file, the lines that were understood and may be published.
    std::map<std::filesystem::path, std::vector<KeyLine>> public_lines;
    /// What was skipped, each with its file and cause.
    std::vector<std::string> problems;

    const Phrasebook& words() const { return languages.front(); }
    /// A language that the curator has given no title takes that of the first that has one.
    std::string title_in(const Phrasebook& language) const;
    /// A picture's title, maker, credit or about. Empty if there is none.
    std::string caption(const std::string& picture, const std::string& part,
                        const Phrasebook& language) const;
    /// Takes a setting that names no file.
    Expected<void> take(const KeyLine& line);
};

std::vector<std::string> items_of(std::string_view list, std::string_view separators);
/// The keys have spaces between them.
tl::unexpected<std::string> no_key_but(std::string_view keys);
Expected<int> read_idle_seconds(std::string_view text);
Expected<std::string> read_pin(const std::string& text);

/// If the exhibit has one with that code.
void put_language_first(KioskConfig& config, const std::string& id);

/// Tilewise's own kiosk, in all its languages.
Expected<KioskConfig> usual_kiosk_config(const Files& files, const std::filesystem::path& assets);

using TypefaceCheck = std::function<bool(const std::filesystem::path&)>;

/// The defaults, changed by an exhibit: a folder, or a file of settings alone. Whatever is wrong there is
/// skipped, and listed among the problems, unless it is the PIN, or the settings are not a file of keys.
/// No picture is opened.
Expected<KioskConfig> read_exhibit(const Files& files, const std::filesystem::path& exhibit,
                                   KioskConfig defaults, const TypefaceCheck& is_typeface);

/// The pictures, the words and the typeface that a file of settings names, as it has them.
std::vector<std::string> names_of_files_in(const Files& files, const std::filesystem::path& file);

}  // namespace tilewise
