#include "game/host/web/web_host.h"

#include <utility>

#include <SDL.h>

#include "game/host/web/browser_face.h"
#include "game/host/web/browser_pictures.h"
#include "game/host/web/browser_vault.h"

namespace tilewise {
namespace {

/// Hands work on. Nothing can be waited for here, so the work that is left at the end stops by itself, as
/// the jobs that it belongs to are dropped.
class HandingExecutor final : public Executor {
public:
    using Take = std::function<void(std::function<void()>)>;

    explicit HandingExecutor(Take take) : take_(std::move(take)) {}
    void start(std::function<void()> work, std::stop_source /*stop*/) override { take_(std::move(work)); }

private:
    Take take_;
};

std::string name_for_page(FileKind kind) {
    switch (kind) {
        case FileKind::picture: return "picture";
        case FileKind::backup: return "backup";
        case FileKind::boards: break;
    }
    return "boards";
}

}  // namespace

WebHost::WebHost(Page page)
    : page_(std::move(page)),
      folders_{.assets = "/assets", .data = "/data", .state = "/state"},
      fibers_([this] { wake(); }) {}

void WebHost::prepare_sdl() {
    // The page hands us its input, and SDL must never wait by unwinding the stack.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#none");
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
}

std::shared_ptr<TableStore> WebHost::make_table_store() {
    return std::make_shared<TableStore>(std::make_shared<BrowserVault>(page_));
}

PictureReader WebHost::picture_reader() {
    return reader_by_browser(page_, folders_.assets / "pictures");
}

SDL_Keycode WebHost::key_at(SDL_Scancode place) {
    const auto known = keys_.find(place);
    return known != keys_.end() ? known->second : SDLK_UNKNOWN;
}

std::unique_ptr<Executor> WebHost::make_executor() {
    return std::make_unique<HandingExecutor>([this](std::function<void()> work) {
        fibers_.add(std::move(work));
        page_.call<void>("wantWork");
    });
}

std::unique_ptr<Executor> WebHost::make_saving_executor() {
    return std::make_unique<HandingExecutor>([this](std::function<void()> work) {
        saving_.push_back(std::move(work));
        page_.call<void>("wantSave");
    });
}

void WebHost::save() {
    for (const std::function<void()>& work : std::exchange(saving_, {})) work();
}

void WebHost::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
    page_.call<void>("wantTick");
}

std::unique_ptr<typesetting::Face> WebHost::make_last_face() {
    return std::make_unique<BrowserFace>(page_);
}

bool WebHost::ask_for_paste() {
    page_.call<void>("askForPaste");
    return true;
}

bool WebHost::choose_file(FileKind kind) {
    page_.call<void>("chooseFile", name_for_page(kind));
    return true;
}

std::optional<Expected<std::string>> WebHost::hand_over(const std::string& name, std::string_view content) {
    page_.call<void>("download", name,
                     view_of(std::as_bytes(std::span(content))).call<emscripten::val>("slice"));
    return name + ", among your downloads";
}

}  // namespace tilewise
