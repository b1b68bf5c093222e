#pragma once

// Windows' own headers, less the macros that take everyday names.
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <filesystem>
#include <string>

// clang-format off
#include <windows.h>
#include <shellapi.h>
#include <shlobj.h>
// clang-format on
#undef near
#undef far
#undef small

namespace tilewise {

/// Windows allows halves of surrogate pairs, which become U+FFFD.
inline std::string to_utf8(std::wstring_view wide) {
    const int length = static_cast<int>(wide.size());
    std::string text(WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, nullptr, 0, nullptr, nullptr),
                     '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(), static_cast<int>(text.size()), nullptr,
                        nullptr);
    return text;
}

/// One of the user's folders, by its CSIDL; empty if there is none.
inline std::filesystem::path known_folder(int which) {
    std::wstring folder(MAX_PATH, L'\0');
    SHGetFolderPathW(nullptr, which, nullptr, SHGFP_TYPE_CURRENT, folder.data());
    return folder.c_str();
}

inline std::filesystem::path path_in_environment(const wchar_t* variable) {
    const wchar_t* const value = _wgetenv(variable);
    return value != nullptr ? value : L"";
}

}  // namespace tilewise
