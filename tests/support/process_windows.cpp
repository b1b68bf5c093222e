#ifdef _WIN32

#include <stdexcept>
#include <utility>

#include "solver/support/system/win32.h"
#include "tests/support/process.h"

namespace tilewise {
namespace {

std::wstring wide(const std::string& text) {
    return std::filesystem::path(text).wstring();
}

/// Backslashes are doubled only before a quote.
std::string quoted_argument(const std::string& argument) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : argument) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + "\" ";
}

HANDLE inheritable(const std::string& file, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return CreateFileW(wide(file).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       &inherited, OPEN_EXISTING, 0, nullptr);
}

HANDLE as_handle(pid_t id) {
    return reinterpret_cast<HANDLE>(id);
}

}  // namespace

/// It does the part of `env` itself, for a folder or one variable.
Process::Process(const std::vector<std::string>& arguments, const std::string& input) {
    const bool has_folder = arguments[0] == "env" && arguments[1] == "-C";
    const bool has_variable = arguments[0] == "env" && !has_folder;
    const std::wstring variable = has_variable ? wide(arguments[1].substr(0, arguments[1].find('='))) : L"";
    const std::wstring value_before = path_in_environment(variable.c_str()).wstring();
    if (has_variable) _wputenv(wide(arguments[1]).c_str());
    std::string line;
    for (std::size_t index = has_folder ? 3 : has_variable ? 2 : 0; index < arguments.size(); ++index)
        line += quoted_argument(arguments[index]);
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = inheritable(folder_.write("in", input), GENERIC_READ),
                       .hStdOutput = inheritable(folder_.write("out", ""), GENERIC_WRITE),
                       .hStdError = inheritable(folder_.write("err", ""), GENERIC_WRITE)};
    PROCESS_INFORMATION process{};
    const BOOL has_started =
        CreateProcessW(nullptr, wide(line).data(), nullptr, nullptr, TRUE, 0, nullptr,
                       has_folder ? wide(arguments[2]).c_str() : nullptr, &start, &process);
    for (auto* const handle : {start.hStdInput, start.hStdOutput, start.hStdError, process.hThread})
        CloseHandle(handle);
    if (has_variable) _wputenv_s(variable.c_str(), value_before.c_str());
    if (has_started == 0) throw std::runtime_error("cannot start " + arguments[0]);
    id_ = reinterpret_cast<pid_t>(process.hProcess);
}

Process::~Process() {
    if (id_ == 0) return;
    send(0);
    wait();
}

void Process::send(int /*signal*/) const {
    TerminateProcess(as_handle(id_), 1);
}

Finished Process::wait() {
    auto* const process = as_handle(std::exchange(id_, 0));
    WaitForSingleObject(process, INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(process, &code);
    CloseHandle(process);
    return {static_cast<int>(code), output_so_far(), read_file(folder_.path() / "err")};
}

}  // namespace tilewise

#endif
