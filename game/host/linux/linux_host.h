#pragma once

#include "game/host/desktop/desktop_host.h"

namespace tilewise {

class LinuxHost final : public DesktopHost {
public:
    LinuxHost();

    std::optional<std::filesystem::path> clipboard_picture() override;
    std::optional<TypefaceFile> find_typeface(char32_t letter, bool bold) override;
    void stay_awake() override;
    void report_alive() override;
};

}  // namespace tilewise
