#include "game/host/windows/windows_host.h"
#include "solver/support/system/win32.h"

namespace tilewise {
namespace {

/// Windows offers any picture that was copied as a bitmap too.
std::optional<Pixels> pixels_on_open_clipboard() {
    auto* const bitmap = static_cast<HBITMAP>(GetClipboardData(CF_BITMAP));
    BITMAP shape{};
    if (bitmap == nullptr || GetObjectW(bitmap, sizeof shape, &shape) == 0) return std::nullopt;
    Pixels pixels{shape.bmWidth, shape.bmHeight,
                  std::vector<std::uint8_t>(std::size_t{4} * shape.bmWidth * shape.bmHeight)};
    // A negative height asks for the top row first.
    BITMAPINFO wanted{{sizeof(BITMAPINFOHEADER), shape.bmWidth, -shape.bmHeight, 1, 32, BI_RGB}};
    auto* const screen = GetDC(nullptr);
    const int rows =
        GetDIBits(screen, bitmap, 0, shape.bmHeight, pixels.rgba.data(), &wanted, DIB_RGB_COLORS);
    ReleaseDC(nullptr, screen);
    if (rows == 0) return std::nullopt;
    for (std::size_t at = 0; at < pixels.rgba.size(); at += 4) {
        std::swap(pixels.rgba[at], pixels.rgba[at + 2]);
        pixels.rgba[at + 3] = 255;
    }
    return pixels;
}

}  // namespace

std::optional<std::filesystem::path> WindowsHost::clipboard_picture() {
    if (OpenClipboard(nullptr) == 0) return std::nullopt;
    const std::optional<Pixels> pixels = pixels_on_open_clipboard();
    CloseClipboard();
    return keep_pasted(pixels ? picture_reader().to_png(*pixels).value_or("") : "");
}

}  // namespace tilewise
