#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "game/graphics/text/typesetter.h"
#include "solver/support/owned.h"

namespace tilewise {

inline const TypefaceFile inter_regular{TILEWISE_PROGRAMS "/../share/tilewise/fonts/Inter-Regular.otf"};
inline const TypefaceFile inter_bold{TILEWISE_PROGRAMS "/../share/tilewise/fonts/Inter-SemiBold.otf"};
/// From fonts-dejavu-core. It has Arabic and Hebrew, but no Chinese, Japanese or Thai.
inline const TypefaceFile dejavu_sans{"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"};

/// A setter that draws into memory, with no window.
struct TextSheet {
    static constexpr SDL_Point size{900, 600};
    static constexpr SDL_Point origin{20, 300};

    /// What a line has left on the sheet.
    struct Print {
        SDL_Rect box{};
        std::vector<Uint8> pixels;  ///< of the box
    };

    TextSheet() { next_frame(); }

    void next_frame() {
        setter.trim();
        list._ResetForNewFrame();
        list.PushTextureID(nullptr);
        list.PushClipRect({0, 0}, {size.x, size.y});
    }

    void draw(std::string_view text, TextStyle style) {
        setter.draw(list, setter.set(text, style).lines.front(), {origin.x, origin.y}, IM_COL32_WHITE);
    }

    Print print(std::string_view text, TextStyle style) {
        next_frame();
        draw(text, style);
        SDL_FillRect(surface.get(), nullptr, 0);
        for (const ImDrawCmd& command : list.CmdBuffer) {
            if (command.ElemCount == 0) continue;
            const ImDrawVert& first = list.VtxBuffer.front();
            constexpr int stride = sizeof(ImDrawVert);
            EXPECT_EQ(0, SDL_RenderGeometryRaw(
                             renderer.get(), static_cast<SDL_Texture*>(command.TextureId), &first.pos.x,
                             stride, reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                             stride, list.VtxBuffer.Size, list.IdxBuffer.Data + command.IdxOffset,
                             static_cast<int>(command.ElemCount), sizeof(ImDrawIdx)));
        }
        SDL_RenderFlush(renderer.get());

        const auto* const pixels = static_cast<const Uint32*>(surface->pixels);
        std::vector<SDL_Point> inked;
        for (int i = 0; i < size.x * size.y; ++i) {
            if ((pixels[i] & 0xff) != 0) inked.push_back({i % size.x, i / size.x});
        }
        Print result;
        SDL_EnclosePoints(inked.data(), static_cast<int>(inked.size()), nullptr, &result.box);
        for (int y = result.box.y; y < result.box.y + result.box.h; ++y) {
            for (int x = result.box.x; x < result.box.x + result.box.w; ++x)
                result.pixels.push_back(pixels[y * size.x + x] & 0xff);
        }
        return result;
    }

    Owned<SDL_Surface, SDL_FreeSurface> surface{
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888)};
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
    TextSetter setter{renderer.get(), inter_regular, inter_bold, [](char32_t, bool) { return dejavu_sans; }};
    ImDrawListSharedData shared;
    ImDrawList list{&shared};
};

}  // namespace tilewise
