#include "solver/support/system/start_up.h"

#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

#include "solver/support/system/win32.h"
#endif

namespace tilewise {
namespace {

#ifdef _WIN32

UINT consoles_own_code_page = 0;

std::vector<std::string> arguments_in_utf8(int /*count*/, char** /*given*/) {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> texts;
    for (int index = 0; index < count; ++index) texts.push_back(to_utf8(wide[index]));
    LocalFree(wide);
    return texts;
}

void prepare_system() {
    // At a console, text mode is what lets Ctrl+Z end the input.
    if (_isatty(_fileno(stdin)) == 0) _setmode(_fileno(stdin), _O_BINARY);
    for (std::FILE* const stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
        DWORD mode = 0;
        if (GetConsoleMode(handle, &mode) == 0) continue;
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        if (consoles_own_code_page == 0) consoles_own_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
    }
}

void restore_system() {
    std::fflush(nullptr);
    if (consoles_own_code_page != 0) SetConsoleOutputCP(consoles_own_code_page);
}

#else

std::vector<std::string> arguments_in_utf8(int count, char** given) {
    return {given, given + count};
}

void prepare_system() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void restore_system() {}

#endif

}  // namespace

StartUp::StartUp(int count, char** given) : texts_(arguments_in_utf8(count, given)) {
    prepare_system();
    for (std::string& text : texts_) pointers_.push_back(text.data());
    pointers_.push_back(nullptr);
}

StartUp::~StartUp() {
    restore_system();
}

}  // namespace tilewise
