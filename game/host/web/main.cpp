#include <memory>

#include <emscripten.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include "game/app/host_languages.h"
#include "game/app/program.h"
#include "game/host/web/page_input.h"
#include "game/host/web/web_host.h"
#include "solver/fast/learned/trained_files.h"
#include "solver/support/failures.h"

/// What the page calls.
namespace tilewise {
namespace {

std::unique_ptr<WebHost> host;
std::unique_ptr<Program> program;

/// Returns why it could not, if it could not.
std::string start(const std::string& link, const std::string& kiosk_config) {
    try {
        program.reset();
        // The page hands us its input, and SDL must never wait by unwinding the stack. It forgets both when
        // its last window closes.
        SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#none");
        SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
        if (asks_for_kiosk(link)) use_language_of_launch(*host, "");
        auto started =
            start_from_link(*host, link, kiosk_config.empty() ? std::nullopt : std::optional(kiosk_config));
        if (!started) return started.error();
        program = std::move(*started);
        return "";
    } catch (const std::exception&) {
        return cause_of_current_exception();
    }
}

emscripten::val names_in_config(const std::string& kiosk_config) {
    emscripten::val names = emscripten::val::array();
    for (const std::filesystem::path& file : files_named_by(kiosk_config))
        names.call<void>("push", file.string());
    return names;
}

/// SDL_PushEvent() would stamp it anew.
void push(SDL_Event event, double stamp = emscripten_performance_now()) {
    event.common.timestamp =
        SDL_GetTicks() - static_cast<Uint32>(std::max(0.0, emscripten_performance_now() - stamp));
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

void take_key(const PageKey& key) {
    const SDL_Event event = event_for(key);
    if (!key.with_shift) host->note_key(event.key.keysym.scancode, event.key.keysym.sym);
    push(event, key.stamp);
}

void turn_wheel(float notches_right, float notches_away) {
    push({.wheel = {.type = SDL_MOUSEWHEEL, .preciseX = notches_right, .preciseY = notches_away}});
}

void follow_system(bool is_light, bool has_more_contrast, bool reduced_motion) {
    ThemeId theme = is_light ? ThemeId::light : ThemeId::dark;
    if (has_more_contrast && !is_light) theme = ThemeId::high_contrast;
    program->apply(command::FollowSystem{{theme, reduced_motion}});
}

template <typename Kind>
void apply_text(const std::string& text) {
    program->apply(Kind{text});
}

template <typename Kind>
void apply_plain() {
    program->apply(Kind{});
}

template <ui::ControlRequest::Kind kind>
void request_plain(ui::ControlId control) {
    program->request({kind, control});
}

}  // namespace

Expected<std::string_view> learned::trained_files(const std::stop_token& stop) {
    return host->weights(stop);
}

/// Not through embind, whose calls may not be unwound.
extern "C" EMSCRIPTEN_KEEPALIVE void run_work() {
    host->fibers().run();
}

EMSCRIPTEN_BINDINGS(tilewise) {
    using emscripten::function;
    using Request = ui::ControlRequest::Kind;

    emscripten::register_optional<double>();
    emscripten::value_object<PagePointer>("Pointer")
        .field("action", &PagePointer::action)
        .field("id", &PagePointer::id)
        .field("isFinger", &PagePointer::is_finger)
        .field("x", &PagePointer::x)
        .field("y", &PagePointer::y)
        .field("stamp", &PagePointer::stamp);
    emscripten::value_object<PageKey>("Key")
        .field("key", &PageKey::key)
        .field("code", &PageKey::code)
        .field("isDown", &PageKey::is_down)
        .field("isRepeat", &PageKey::is_repeat)
        .field("withControl", &PageKey::with_control)
        .field("withShift", &PageKey::with_shift)
        .field("stamp", &PageKey::stamp);

    function("connect", +[](const Page& page) { host = std::make_unique<WebHost>(page); });
    function("asksForKiosk", asks_for_kiosk);
    function("filesNamedBy", names_in_config);
    function("start", start);
    function("stop", +[] { program.reset(); });
    function("tick", +[] { return program->tick(); });
    function("isOver", +[] { return program->is_over(); });
    function("depth", +[] { return program->depth(); });
    function("hasWork", +[] { return host->fibers().has_work(); });
    function("canWorkGoOn", +[] { return host->fibers().can_go_on(); });
    function("save", +[] { host->save(); });

    function("point", +[](const PagePointer& pointer) { push(event_for(pointer), pointer.stamp); });
    function("turnWheel", turn_wheel);
    function("pressKey", take_key);
    function("focusControl", request_plain<Request::focus>);
    function("pressControl", request_plain<Request::press>);
    function(
        "typeInControl", +[](ui::ControlId control, const std::string& text) {
            program->request({Request::type, control, text});
        });

    function("openLink", apply_text<command::OpenLink>);
    function("openFile", apply_text<command::OpenFile>);
    function("takeText", apply_text<command::TakeText>);
    function("notify", apply_text<command::Notify>);
    function("noteStorage", apply_text<command::NoteStorage>);
    function("goBack", apply_plain<command::GoBack>);
    function("noteUntimedMoves", apply_plain<command::NoteUntimedMoves>);
    function("leaveWindow", apply_plain<command::LeaveWindow>);
    function("followSystem", follow_system);
}

}  // namespace tilewise
