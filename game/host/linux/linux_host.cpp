#include "game/host/linux/linux_host.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include <SDL.h>
#include <malloc.h>

#include "game/graphics/codecs/picture_file.h"
#include "game/host/linux/xdg_folders.h"
#include "game/host/thread_executor.h"
#include "solver/support/files.h"
#include "solver/support/owned.h"

#ifdef TILEWISE_HAS_ALSA
#include <alsa/asoundlib.h>
#endif
#ifdef TILEWISE_HAS_SYSTEMD
#include <array>
#include <cstdio>

#include <systemd/sd-daemon.h>
#endif

namespace tilewise {
namespace {

std::filesystem::path assets_beside_program() {
    const Owned<char, SDL_free> programs(SDL_GetBasePath());
    return (std::filesystem::path(programs ? programs.get() : ".") / "../share/tilewise").lexically_normal();
}

[[maybe_unused]] void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/,
                                       int /*error*/, const char* /*format*/, ...) {}

/// Having no sound card is normal, and ALSA would print eight lines at each try to open one.
void silence_alsa() {
#ifdef TILEWISE_HAS_ALSA
    snd_lib_error_set_handler(ignore_complaint);
#endif
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_LOG_PRIORITY_CRITICAL);
}

}  // namespace

LinuxHost::LinuxHost() : folders_(xdg_folders(assets_beside_program(), std::getenv)) {
    silence_alsa();
}

PictureReader LinuxHost::picture_reader() {
    return reader_by_codecs(folders_.assets / "pictures");
}

std::string LinuxHost::clipboard_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

/// SDL2's clipboard has only text, so this asks the desktop's own tools.
std::optional<std::filesystem::path> LinuxHost::clipboard_picture() {
    constexpr const char* command =
        "exec 2>/dev/null; timeout 5 wl-paste --type image/png || timeout 5 xclip -selection clipboard "
        "-target image/png -out";
    const Owned<std::FILE, pclose> output(
        popen(command, "r"));  // NOLINT(bugprone-command-processor): it is a constant
    std::string bytes;
    std::array<char, 1 << 16> piece{};
    while (const std::size_t count = output ? std::fread(piece.data(), 1, piece.size(), output.get()) : 0)
        bytes.append(piece.data(), count);

    const std::filesystem::path file = folders_.cache / "pasted.png";
    std::error_code ignored;
    std::filesystem::create_directories(folders_.cache, ignored);
    return !bytes.empty() && write_file(file, bytes) ? std::optional(file) : std::nullopt;
}

void LinuxHost::set_clipboard_text(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::unique_ptr<Executor> LinuxHost::make_executor() {
    return std::make_unique<ThreadExecutor>([this] { wake(); });
}

std::unique_ptr<Executor> LinuxHost::make_saving_executor() {
    return std::make_unique<ThreadExecutor>();
}

void LinuxHost::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

void LinuxHost::wait(std::optional<double> seconds) {
    constexpr double an_hour = 3600;
    const int milliseconds =
        seconds ? static_cast<int>(std::ceil(std::clamp(*seconds, 0.0, an_hour) * 1000)) : -1;
    SDL_WaitEventTimeout(nullptr, milliseconds);
}

std::optional<TypefaceFile> LinuxHost::find_typeface(char32_t letter, bool bold) {
    return typefaces_.find(letter, bold);
}

void LinuxHost::publish_frame_record(const std::string& json) {
    if (const Expected<void> written = write_file(frame_record_file_, json); !written)
        throw std::runtime_error(written.error());
}

void LinuxHost::stay_awake() {
    SDL_DisableScreenSaver();
#ifdef M_MMAP_THRESHOLD
    // Left alone, glibc raises this threshold as it goes, and each thread's heap stays at its largest ever.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

void LinuxHost::report_alive() {
#ifdef TILEWISE_HAS_SYSTEMD
    sd_notify(0, "READY=1\nWATCHDOG=1");
#endif
}

}  // namespace tilewise
