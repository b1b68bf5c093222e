#pragma once

#include <map>
#include <vector>

#include "game/host/host.h"
#include "game/host/web/fibers.h"
#include "game/host/web/page.h"

namespace tilewise {

/// A browser. Its folders are in memory, and the page keeps what is in them.
class WebHost final : public Host {
public:
    explicit WebHost(Page page);

    const Folders& folders() const override { return folders_; }
    std::shared_ptr<TableStore> make_table_store() override;
    PictureReader picture_reader() override;
    SDL_Keycode key_at(SDL_Scancode place) override;
    /// Text fields are the page's own, and all other pasting comes through ask_for_paste().
    std::string clipboard_text() override { return ""; }
    void set_clipboard_text(const std::string& text) override { page_.call<void>("copy", text); }
    std::unique_ptr<Executor> make_executor() override;
    std::unique_ptr<Executor> make_saving_executor() override;
    void wake() override;
    std::optional<TypefaceFile> find_typeface(char32_t /*letter*/, bool /*bold*/) override {
        return std::nullopt;
    }
    std::unique_ptr<typesetting::Face> make_last_face() override;
    bool ask_for_paste() override;
    bool restart() override { return page_.call<bool>("restart"); }
    bool share(const std::string& text) override { return page_.call<bool>("share", text); }
    bool choose_file(FileKind kind) override;
    std::optional<Expected<std::string>> hand_over(const std::string& name,
                                                   std::string_view content) override;
    bool is_embedded() const override { return true; }
    std::string address() const override { return page_.call<std::string>("address"); }
    bool wants_frame_records() const override { return true; }
    void publish_frame_record(const std::string& json) override { page_.call<void>("publish", json); }
    void stay_awake() override { page_.call<void>("stayAwake"); }
    void report_alive() override {}

    /// Before each window, since SDL forgets its settings when the last closes.
    static void prepare_sdl();

    Fibers& fibers() { return fibers_; }
    /// Does the waiting work on the saved file. The page calls this while no other tab can change that.
    void save();
    /// A page cannot ask what a key types, so it learns from the keys that are pressed.
    void note_key(SDL_Scancode place, SDL_Keycode typed) { keys_[place] = typed; }

private:
    Page page_;
    Folders folders_;
    Fibers fibers_;
    std::vector<std::function<void()>> saving_;
    std::map<SDL_Scancode, SDL_Keycode> keys_;
};

}  // namespace tilewise
