#include "game/host/windows/file_dialogs.h"

#include "solver/support/system/win32.h"
// After the above.
#include <commdlg.h>

namespace tilewise {
namespace {

HWND own_window_in_front() {
    auto* const window = GetForegroundWindow();
    DWORD process = 0;
    GetWindowThreadProcessId(window, &process);
    return process == GetCurrentProcessId() ? window : nullptr;
}

std::optional<std::filesystem::path> show_dialog(decltype(GetOpenFileNameW)* show, OPENFILENAMEW dialog,
                                                 std::wstring name) {
    constexpr DWORD longest_path = 32'768;
    name.resize(longest_path);
    dialog.lStructSize = sizeof dialog;
    dialog.hwndOwner = own_window_in_front();
    dialog.lpstrFile = name.data();
    dialog.nMaxFile = longest_path;
    dialog.Flags |= OFN_NOCHANGEDIR | OFN_HIDEREADONLY | OFN_PATHMUSTEXIST;
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    const bool is_chosen = show(&dialog) != 0;
    CoUninitialize();
    if (!is_chosen) return std::nullopt;
    return name.c_str();
}

const wchar_t* filter_for(FileKind kind) {
    switch (kind) {
        case FileKind::picture: return L"Pictures\0*.png;*.jpg;*.jpeg;*.webp\0";
        case FileKind::backup: return L"Tilewise backups\0*.db\0";
        case FileKind::boards: break;
    }
    return L"All files\0*.*\0";
}

}  // namespace

std::optional<std::filesystem::path> ask_file_to_open(FileKind kind, const std::filesystem::path& folder) {
    return show_dialog(GetOpenFileNameW,
                       {.lpstrFilter = filter_for(kind),
                        .lpstrInitialDir = folder.empty() ? nullptr : folder.c_str(),
                        .Flags = OFN_FILEMUSTEXIST},
                       L"");
}

std::optional<std::filesystem::path> ask_file_to_save(const std::filesystem::path& name) {
    const std::wstring ending = name.extension().wstring().erase(0, 1);
    return show_dialog(GetSaveFileNameW,
                       {.lpstrFilter = filter_for(FileKind::boards),
                        .Flags = OFN_OVERWRITEPROMPT,
                        .lpstrDefExt = ending.c_str()},
                       name.wstring());
}

}  // namespace tilewise
