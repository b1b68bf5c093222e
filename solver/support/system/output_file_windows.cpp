#ifdef _WIN32

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <io.h>

#include "solver/support/system/output_file.h"
#include "solver/support/system/win32.h"

namespace tilewise {
namespace {

/// Windows' own messages are in the user's language and code page, so the usual ones take their place.
[[noreturn]] void throw_windows_error(DWORD error) {
    if (error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION)
        throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
    const std::error_condition usual =
        std::system_category().default_error_condition(static_cast<int>(error));
    throw std::system_error(usual.category() == std::generic_category() ? usual.value() : EIO,
                            std::generic_category());
}

/// Others may read, rename and remove it meanwhile, as they may on Linux.
int open_to_write(const std::filesystem::path& file, DWORD disposition) {
    auto* const handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle != INVALID_HANDLE_VALUE)
        return _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY);
    const DWORD error = GetLastError();
    if (disposition == CREATE_NEW && GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES)
        throw std::system_error(std::make_error_code(std::errc::file_exists));
    throw_windows_error(error);
}

HANDLE handle_of(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

}  // namespace

OutputFile::OutputFile(int descriptor) : descriptor_(descriptor) {
    if (descriptor < 0) throw std::system_error(errno, std::generic_category());
}

OutputFile::~OutputFile() {
    _close(descriptor_);
}

OutputFile OutputFile::create(const std::filesystem::path& file) {
    return OutputFile(open_to_write(file, CREATE_NEW));
}

OutputFile OutputFile::open(const std::filesystem::path& file) {
    return OutputFile(open_to_write(file, OPEN_EXISTING));
}

bool OutputFile::is_standard_stream(const std::filesystem::path& /*file*/) {
    return false;
}

void OutputFile::write(std::string_view bytes) const {
    constexpr std::size_t most_at_once = 1 << 30;
    while (!bytes.empty()) {
        DWORD written = 0;
        const auto count = static_cast<DWORD>(std::min(bytes.size(), most_at_once));
        if (WriteFile(handle_of(descriptor_), bytes.data(), count, &written, nullptr) == 0)
            throw_windows_error(GetLastError());
        bytes.remove_prefix(written);
    }
}

/// A file takes its access from its folder.
void OutputFile::copy_access_from(const OutputFile& /*other*/) const {}

void OutputFile::sync() const {
    if (FlushFileBuffers(handle_of(descriptor_)) == 0) throw_windows_error(GetLastError());
}

void rename_lastingly(const std::filesystem::path& from, const std::filesystem::path& to) {
    // Virus scanners and indexers hold a new file open for a moment.
    constexpr int tries = 10;
    constexpr DWORD milliseconds_between = 20;
    for (int tried = 1;
         MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tried) {
        if (tried == tries) throw_windows_error(GetLastError());
        Sleep(milliseconds_between);
    }
}

}  // namespace tilewise

#endif
