#include "game/app/kiosk_setup.h"

#include "game/graphics/pictures/gallery.h"
#include "game/graphics/text/alphabet.h"
#include "game/graphics/text/typeface_file.h"
#include "game/model/kiosk/exhibit_folder.h"
#include "game/storage/disk_files.h"
#include "game/ui/kit/theme.h"

namespace tilewise {
namespace {

Expected<KioskConfig> read_kiosk(const KioskFlags& flags, const Host::Folders& folders,
                                 const PictureReader& pictures) {
    const DiskFiles files(folders.exports);
    Expected<KioskConfig> defaults = usual_kiosk_config(files, folders.assets);
    if (!defaults) return defaults;
    defaults->log = folders.state / "kiosk-log.csv";
    for (const auto& [name, label] : own_pictures) defaults->pictures.emplace_back(name);

    const auto read_picture = [&](const std::string& name, const std::filesystem::path& folder) {
        return checked_picture(pictures, name, folder);
    };
    const auto find_picture = [](const std::string& name,
                                 const std::filesystem::path& folder) -> Expected<std::string> {
        std::error_code ignored;
        if (std::filesystem::exists(folder / "pictures" / name, ignored))
            return (folder / "pictures" / name).string();
        return is_own_picture(name) ? name : (folder / name).string();
    };
    if (flags.exhibit)
        return read_exhibit(files, *flags.exhibit, *defaults, {find_picture, checked_typeface_file});
    return flags.config
               ? read_kiosk_config(files, *flags.config, *defaults, {read_picture, checked_typeface_file})
               : defaults;
}

bool has_letters_of(const std::string& name, Host& host) {
    constexpr char32_t beyond_our_typeface = 0x530;
    const char32_t letter = first_character_of(name);
    return letter < beyond_our_typeface || host.make_last_face() != nullptr ||
           host.find_typeface(letter, false).has_value();
}

}  // namespace

std::function<Expected<KioskConfig>()> kiosk_reader(Host& host, const KioskFlags& flags) {
    return [flags, folders = host.folders(), pictures = host.picture_reader()] {
        Expected<KioskConfig> config = read_kiosk(flags, folders, pictures);
        if (config && flags.idle_seconds) config->idle_seconds = *flags.idle_seconds;
        return config;
    };
}

void fit_to_machine(KioskConfig& config, Host& host) {
    constexpr float least_contrast = 3;
    for (std::size_t index = config.languages.size() - 1; index > 0 && config.typeface.empty(); --index) {
        if (has_letters_of(config.languages[index]("language"), host)) continue;
        config.problems.push_back(
            fmt::format("the language {} is left out, since no typeface here has its letters",
                        config.languages[index].id()));
        config.languages.erase(config.languages.begin() + static_cast<std::ptrdiff_t>(index));
    }
    const ui::Theme theme = ui::own_theme(config.theme, config.accent, config.background);
    if (ui::contrast_between(theme.accent, theme.card) < least_contrast)
        config.problems.emplace_back("kiosk.conf: accent: it is too like the background to be read");
}

}  // namespace tilewise
