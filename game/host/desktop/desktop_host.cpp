#include "game/host/desktop/desktop_host.h"

#include <stdexcept>

#include <SDL.h>

#include "game/graphics/codecs/picture_file.h"
#include "game/host/thread_executor.h"
#include "solver/support/files.h"
#include "solver/support/owned.h"

namespace tilewise {

std::filesystem::path DesktopHost::programs_folder() {
    const Owned<char, SDL_free> folder(SDL_GetBasePath());
    return folder ? folder.get() : ".";
}

PictureReader DesktopHost::picture_reader() {
    return reader_by_codecs(folders_.assets / "pictures");
}

std::string DesktopHost::clipboard_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void DesktopHost::set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::optional<std::filesystem::path> DesktopHost::keep_pasted(std::string_view png) const {
    const std::filesystem::path file = folders_.cache / "pasted.png";
    std::error_code ignored;
    std::filesystem::create_directories(folders_.cache, ignored);
    return !png.empty() && write_file(file, png) ? std::optional(file) : std::nullopt;
}

std::unique_ptr<Executor> DesktopHost::make_executor() {
    return std::make_unique<ThreadExecutor>([this] { wake(); });
}

std::unique_ptr<Executor> DesktopHost::make_saving_executor() {
    return std::make_unique<ThreadExecutor>();
}

void DesktopHost::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

void DesktopHost::publish_frame_record(const std::string& json) {
    if (const Expected<void> written = write_file(frame_record_file_, json); !written)
        throw std::runtime_error(written.error());
}

}  // namespace tilewise
