#include "tests/window/hands.h"

#include <cmath>
#include <stdexcept>

#include <gtest/gtest.h>

#include "tests/support/process.h"

namespace tilewise {

void Hands::type(const std::string& text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    for (const char letter : text) {
        event.text.text[0] = letter;
        send(event);
    }
    settle();
}

void Hands::until(const std::function<bool()>& holds) {
    EXPECT_TRUE(eventually([&] {
        settle();
        build_frame();
        return holds();
    }));
    build_frame();
}

const ui::FrameRecord::Item* Hands::find(std::string_view label) const {
    const ui::FrameRecord::Item* text = nullptr;
    for (const ui::FrameRecord::Item& item : record().items) {
        if (item.label != label || item.layer < record().layer_with_input) continue;
        if (item.role != ui::Role::text) return &item;
        if (text == nullptr) text = &item;
    }
    return text;
}

bool Hands::shows(std::string_view words) const {
    return std::ranges::any_of(record().items, [&](const ui::FrameRecord::Item& item) {
        return item.role == ui::Role::text && item.label.find(words) != std::string::npos;
    });
}

SDL_Point Hands::place_of(std::string_view label) const {
    const ui::FrameRecord::Item* const item = find(label);
    if (item == nullptr || item->visible().is_empty())
        throw std::runtime_error("nothing on show is labelled " + std::string(label));
    const ui::Point middle = item->visible().centre() * record().scale;
    return {static_cast<int>(middle.x), static_cast<int>(middle.y)};
}

void Hands::click(std::string_view label) {
    constexpr int most_notches = 200;
    build_frame();
    for (int notch = 0; notch < most_notches; ++notch) {
        const ui::FrameRecord::Item* const item = find(label);
        if (item == nullptr || item->clip.contains(item->rect.centre())) break;
        const ui::Point over = item->clip.centre() * record().scale;
        const float turn = item->rect.centre().y < item->clip.y ? 1 : -1;
        point({static_cast<int>(over.x), static_cast<int>(over.y)});
        send({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = turn}});
        settle();
    }
    const SDL_Point at = place_of(label);
    move_away();
    point(at);
    mouse(SDL_MOUSEBUTTONDOWN, at);
    mouse(SDL_MOUSEBUTTONUP, at);
    settle();
}

bool Hands::is_frame_sound() {
    const auto is_sound = [](const ImDrawVert& vertex) {
        return std::isfinite(vertex.pos.x + vertex.pos.y) && vertex.uv.x >= 0 && vertex.uv.x <= 1 &&
               vertex.uv.y >= 0 && vertex.uv.y <= 1;
    };
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int list = 0; list < frame.CmdListsCount; ++list) {
        if (!std::ranges::all_of(frame.CmdLists[list]->VtxBuffer, is_sound)) return false;
    }
    return frame.TotalVtxCount > 0 ||
           std::min(frame.DisplaySize.x, frame.DisplaySize.y) < 2 * ui::finger_width;
}

void Hands::save_picture(const std::filesystem::path& bitmap) {
    build_frame();
    app_.present(*content_);
    const SDL_Point size = app_.window().size_in_pixels();
    const Owned<SDL_Surface, SDL_FreeSurface> picture(
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_BGR24));
    SDL_RenderReadPixels(app_.window().renderer(), nullptr, SDL_PIXELFORMAT_BGR24, picture->pixels,
                         picture->pitch);
    SDL_SaveBMP(picture.get(), bitmap.c_str());
}

}  // namespace tilewise
