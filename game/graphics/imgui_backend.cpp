#include "game/graphics/imgui_backend.h"

#include <algorithm>
#include <array>
#include <utility>

#include <imgui_internal.h>

#if __has_include(<imgui_impl_sdlrenderer2.h>)
#include <imgui_impl_sdlrenderer2.h>
#define RENDERER(name) ImGui_ImplSDLRenderer2_##name
#else
#include <imgui_impl_sdlrenderer.h>
#define RENDERER(name) ImGui_ImplSDLRenderer_##name
#endif

namespace tilewise {
namespace {

constexpr auto keys = std::to_array<std::pair<SDL_Keycode, ImGuiKey>>({
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_PAGEUP, ImGuiKey_PageUp},
    {SDLK_PAGEDOWN, ImGuiKey_PageDown},
    {SDLK_SPACE, ImGuiKey_Space},
    // Enter presses a control as Space does.
    {SDLK_RETURN, ImGuiKey_Space},
    {SDLK_KP_ENTER, ImGuiKey_Space},
});

#if IMGUI_VERSION_NUM >= 18700
void prepare_input(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}
void set_pointer(ImGuiIO& io, float x, float y) {
    io.AddMousePosEvent(x, y);
}
void set_button(ImGuiIO& io, bool down) {
    io.AddMouseButtonEvent(0, down);
}
void add_wheel(ImGuiIO& io, float x, float y) {
    io.AddMouseWheelEvent(x, y);
}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
void set_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
}
#else
void prepare_input(ImGuiIO& io) {
    for (const auto& [code, key] : keys) io.KeyMap[key] = key;
}
void set_pointer(ImGuiIO& io, float x, float y) {
    io.MousePos = {x, y};
}
void set_button(ImGuiIO& io, bool down) {
    io.MouseDown[0] = down;
}
void add_wheel(ImGuiIO& io, float x, float y) {
    io.MouseWheelH += x;
    io.MouseWheel += y;
}
void set_key(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}
void set_modifiers(ImGuiIO& io, bool ctrl, bool shift) {
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
}
#endif

}  // namespace

ImGuiBackend::ImGuiBackend(Window& window) : window_(window) {
    // ImGui would use the null that malloc() gives when memory runs out.
    ImGui::SetAllocatorFunctions([](std::size_t bytes, void*) { return ::operator new(bytes); },
                                 [](void* memory, void*) { ::operator delete(memory); });
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    // ImGui insists on a font, though it draws no letter.
    static constexpr std::array<ImWchar, 3> only_a_space{' ', ' ', 0};
    ImFontConfig font;
    font.GlyphRanges = only_a_space.data();
    io.Fonts->AddFontDefault(&font);
    prepare_input(io);
    // SDL's software renderer samples textures too coarsely for lines that are drawn from one.
    ImGui::GetStyle().AntiAliasedLinesUseTex = false;
    ImGui::GetStyle().WindowPadding = {0, 0};
    ImGui::GetStyle().WindowBorderSize = 0;
    ImGui::GetStyle().Colors[ImGuiCol_NavHighlight] = {0, 0, 0, 0};
    RENDERER(Init)(window.renderer());
    RENDERER(CreateDeviceObjects)();
}

ImGuiBackend::~ImGuiBackend() {
    RENDERER(Shutdown)();
    ImGui::DestroyContext();
}

bool ImGuiBackend::feed_key(const SDL_KeyboardEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    set_modifiers(io, (event.keysym.mod & KMOD_CTRL) != 0, (event.keysym.mod & KMOD_SHIFT) != 0);
    const SDL_Keycode code = event.keysym.sym;
    const auto known = std::ranges::find(keys, code, &std::pair<SDL_Keycode, ImGuiKey>::first);
    if (known == keys.end()) return false;
    if (event.repeat != 0) return false;
    if (event.state == SDL_PRESSED) {
        held_keys_[code] = known->second;
        set_key(io, known->second, true);
        return true;
    }
    const auto held = held_keys_.extract(code);
    if (held) set_key(io, held.mapped(), false);
    return !held.empty();
}

bool ImGuiBackend::feed(const SDL_Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const auto point_at = [&](int x, int y) {
        const float scale = window_.pixels_per_unit();
        set_pointer(io, static_cast<float>(x) * scale, static_cast<float>(y) * scale);
    };
    switch (event.type) {
        case SDL_MOUSEMOTION: point_at(event.motion.x, event.motion.y); return false;
        case SDL_MOUSEWHEEL: add_wheel(io, -event.wheel.preciseX, event.wheel.preciseY); return false;
        case SDL_KEYDOWN:
        case SDL_KEYUP: return feed_key(event.key);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button != SDL_BUTTON_LEFT) return false;
            point_at(event.button.x, event.button.y);
            if (event.type == SDL_MOUSEBUTTONUP && event.button.clicks == 0)
                set_pointer(io, -FLT_MAX, -FLT_MAX);
            set_button(io, event.type == SDL_MOUSEBUTTONDOWN);
            finger_lifted_ = event.type == SDL_MOUSEBUTTONUP && event.button.which == SDL_TOUCH_MOUSEID;
            return true;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && !io.MouseDown[0])
                set_pointer(io, -FLT_MAX, -FLT_MAX);
            return false;
        default: return false;
    }
}

void ImGuiBackend::begin_frame(double seconds_passed) {
    ImGuiIO& io = ImGui::GetIO();
    const SDL_Point size = window_.size_in_pixels();
    io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    // ImGui asserts on zero, and would count a long sleep as a key held down.
    io.DeltaTime = static_cast<float>(std::clamp(seconds_passed, 1e-4, 0.1));
    RENDERER(NewFrame)();
    ImGui::NewFrame();
}

void ImGuiBackend::end_frame() {
    ImGui::Render();
    if (std::exchange(finger_lifted_, false)) set_pointer(ImGui::GetIO(), -FLT_MAX, -FLT_MAX);
}

void ImGuiBackend::abandon_frame() {
    if (ImGui::GetCurrentContext()->WithinFrameScope) ImGui::EndFrame();
}

void ImGuiBackend::present(ImU32 background) {
    const auto channel = [&](int shift) { return static_cast<Uint8>(background >> shift); };
    SDL_SetRenderDrawColor(window_.renderer(), channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                           channel(IM_COL32_B_SHIFT), 255);
    SDL_RenderClear(window_.renderer());
    RENDERER(RenderDrawData)(ImGui::GetDrawData());
    SDL_RenderPresent(window_.renderer());
}

void ImGuiBackend::draw_shapes_from(SDL_Texture* texture, ImVec2 white) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.SetTexID(texture);
    atlas.TexUvWhitePixel = white;
}

bool ImGuiBackend::is_pressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(key);
}

void ImGuiBackend::focus_first_control() {
    ImGui::SetWindowFocus();
    ImGui::NavInitWindow(ImGui::GetCurrentWindow(), true);
    ImGui::GetCurrentContext()->NavDisableHighlight = false;
}

void ImGuiBackend::focus_last_control() {
    ImGuiContext& context = *ImGui::GetCurrentContext();
    ImGui::SetWindowFocus();
    ImGui::SetFocusID(ImGui::GetItemID(), ImGui::GetCurrentWindow());
    context.NavDisableHighlight = false;
}

void ImGuiBackend::let_go() {
    ImGui::ClearActiveID();
}

void ImGuiBackend::keep_focus() {
    ImGui::NavMoveRequestCancel();
}

}  // namespace tilewise
