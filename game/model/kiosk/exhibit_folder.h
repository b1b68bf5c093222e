#pragma once

#include "game/model/kiosk/config.h"

namespace tilewise {

inline constexpr std::string_view exhibit_config_name = "kiosk.conf";

/// The defaults, changed by an exhibit's folder. Whatever is wrong there is skipped, and listed among the
/// problems, unless going on could leave the exhibit without its PIN. No picture is opened.
Expected<KioskConfig> read_exhibit(const Files& files, const std::filesystem::path& folder,
                                   KioskConfig defaults, const FileChecks& checks);

}  // namespace tilewise
