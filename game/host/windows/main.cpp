#include <cstdio>
#include <fstream>
#include <sstream>

#include <SDL.h>
#include <io.h>

#include "game/host/desktop/run.h"
#include "game/host/windows/windows_host.h"
#include "solver/support/system/win32.h"

namespace tilewise {
namespace {

/// The game has no console of its own. What it prints goes to the one that it was started from; or, if there
/// is none, to a file, to be shown should it end with an error.
class Messages {
public:
    explicit Messages(const std::filesystem::path& folder) {
        const auto is_unheard = [](DWORD stream) {
            return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
        };
        const bool has_no_output = is_unheard(STD_OUTPUT_HANDLE);
        const bool has_no_errors = is_unheard(STD_ERROR_HANDLE);
        std::filesystem::path place = "CONOUT$";
        if (AttachConsole(ATTACH_PARENT_PROCESS) == 0 && has_no_errors) {
            std::error_code ignored;
            std::filesystem::create_directories(folder, ignored);
            place = file_ = folder / "messages.txt";
        }
        if (has_no_errors && _wfreopen(place.c_str(), L"w+", stderr) != nullptr)
            std::setvbuf(stderr, nullptr, _IONBF, 0);
        if (has_no_output) _wfreopen(file_.empty() ? place.c_str() : L"NUL", L"w+", stdout);
    }

    void show() const {
        if (file_.empty()) return;
        std::ostringstream text;
        text << std::ifstream(file_).rdbuf();
        if (!text.view().empty())
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Tilewise", text.str().c_str(), nullptr);
    }

private:
    std::filesystem::path file_;
};

}  // namespace
}  // namespace tilewise

int main(int argc, char** argv) {
    tilewise::WindowsHost host;
    const tilewise::Messages messages(host.folders().cache);
    const int code = tilewise::run_on_desktop(host, argc, argv);
    if (code != 0) messages.show();
    return code;
}
