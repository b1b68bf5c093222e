#pragma once

#include <cstdlib>

#include "game/host/host.h"
#include "game/host/linux/system_typefaces.h"

namespace tilewise {

class LinuxHost final : public Host {
public:
    LinuxHost();

    const Folders& folders() const override { return folders_; }
    std::shared_ptr<TableStore> make_table_store() override {
        return std::make_shared<TableStore>(folders_.cache);
    }
    PictureReader picture_reader() override;
    SDL_Keycode key_at(SDL_Scancode place) override { return SDL_GetKeyFromScancode(place); }
    std::string clipboard_text() override;
    std::optional<std::filesystem::path> clipboard_picture() override;
    void set_clipboard_text(const std::string& text) override;
    std::unique_ptr<Executor> make_executor() override;
    std::unique_ptr<Executor> make_saving_executor() override;
    void wake() override;
    std::optional<TypefaceFile> find_typeface(char32_t letter, bool bold) override;
    bool wants_frame_records() const override { return frame_record_file_ != nullptr; }
    void publish_frame_record(const std::string& json) override;
    void stay_awake() override;
    void report_alive() override;

    /// Waits for input or for wake(), for at most so many seconds or else for ever.
    static void wait(std::optional<double> seconds);

private:
    Folders folders_;
    /// For programs that drive the game from outside.
    const char* frame_record_file_ = std::getenv("TILEWISE_FRAME_RECORD");
    SystemTypefaces typefaces_;
};

}  // namespace tilewise
