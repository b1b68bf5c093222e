#pragma once

#include "game/host/desktop/desktop_host.h"
#include "game/host/linux/system_typefaces.h"

namespace tilewise {

class LinuxHost final : public DesktopHost {
public:
    LinuxHost();

    std::optional<std::filesystem::path> clipboard_picture() override;
    std::optional<TypefaceFile> find_typeface(char32_t letter, bool bold) override {
        return typefaces_.find(letter, bold);
    }
    void stay_awake() override;
    void report_alive() override;

private:
    SystemTypefaces typefaces_;
};

}  // namespace tilewise
