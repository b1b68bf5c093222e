#include "game/host/windows/windows_host.h"

#include <SDL.h>

#include "game/host/windows/clipboard.h"
#include "game/host/windows/file_dialogs.h"
#include "game/host/windows/system_typefaces.h"
#include "solver/support/files.h"
#include "solver/support/system/machine.h"
#include "solver/support/system/win32.h"

namespace tilewise {

Host::Folders WindowsHost::users_folders() {
    const std::filesystem::path data = known_folder(CSIDL_APPDATA) / "Tilewise";
    return {.assets = programs_folder() / "share" / "tilewise",
            .data = data,
            .cache = usual_cache_folder(),
            .state = data,
            .pictures = known_folder(CSIDL_MYPICTURES),
            .exports = known_folder(CSIDL_PERSONAL) / "Tilewise"};
}

WindowsHost::WindowsHost() : DesktopHost(users_folders(), path_in_environment(L"TILEWISE_FRAME_RECORD")) {
    // The window is then measured in points and drawn in pixels, as elsewhere, on whichever monitor it is.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetMainReady();
}

std::optional<std::filesystem::path> WindowsHost::clipboard_picture() {
    return keep_pasted(png_on_clipboard(picture_reader()));
}

std::optional<TypefaceFile> WindowsHost::find_typeface(char32_t letter, bool bold) {
    return system_typeface_for(letter, bold);
}

bool WindowsHost::choose_file(FileKind kind) {
    if (is_choosing_.exchange(true)) return true;
    // On a thread of its own, so that the window is still drawn. The file then comes as if it were dropped.
    chooser_ = std::jthread([this, kind] {
        if (const auto file = ask_file_to_open(kind, kind == FileKind::picture ? folders().pictures : "")) {
            SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file->string().c_str())}};
            SDL_PushEvent(&event);
        }
        is_choosing_ = false;
    });
    return true;
}

std::optional<Expected<std::string>> WindowsHost::hand_over(const std::string& name,
                                                            std::string_view content) {
    if (is_kiosk_) return std::nullopt;
    const std::optional<std::filesystem::path> file = ask_file_to_save(name);
    if (!file) return Expected<std::string>(failure("no file was chosen"));
    return write_file(*file, content).map([&] { return file->string(); });
}

void WindowsHost::stay_awake() {
    is_kiosk_ = true;
    SDL_DisableScreenSaver();
    SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED);
}

}  // namespace tilewise
