#include "game/ui/exchange.h"

#include <functional>

#include "game/ui/dialogs/board_list_dialog.h"
#include "game/ui/dialogs/clipboard_dialog.h"
#include "game/ui/dialogs/moves_dialog.h"

namespace tilewise::ui {

void Exchange::copy_board() const {
    ImGui::SetClipboardText(to_text(session_.puzzle_on_show().start).c_str());
}

void Exchange::paste() {
    importer_.paste(ImGui::GetClipboardText());
}

void Exchange::open_list(Frame& frame) const {
    frame.open<BoardListDialog>(last_list_, goal());
}

void Exchange::open_dialog(Frame& frame) {
    std::function<void(Frame&)> reopen_list;
    if (last_list_) reopen_list = [this](Frame& later) { open_list(later); };
    frame.open<ClipboardDialog>(session_.play, [this] { paste(); }, reopen_list);
}

void Exchange::drop(const std::filesystem::path& file) {
    is_named_as_picture(file) ? open_picture(file) : importer_.drop(file);
}

void Exchange::open_picture(const std::filesystem::path& file) {
    picture_ = file;
    is_picture_new_ = true;
}

void Exchange::take_picture(Frame& frame) {
    if (const auto failure = frame.gallery.take_failure()) frame.notice = *failure + ".";
    if (picture_.empty()) return;
    if (std::exchange(is_picture_new_, false)) frame.gallery.forget(picture_);
    if (frame.gallery.find(picture_, frame.paint.to_pixels({700, 700}))) {
        Settings settings = frame.settings;
        settings.picture = std::exchange(picture_, "");
        frame.send(command::SetSettings{settings});
        frame.notice = "";  // any refusal of an earlier picture
        frame.close_dialog = true;
    } else if (frame.gallery.has_failed(picture_)) {
        picture_.clear();
        frame.keep_animating();
    }
}

void Exchange::update(Frame& frame) {
    take_picture(frame);
    std::optional<Import> import = importer_.take();
    if (!import) return;
    if (!*import) {
        frame.notice = import->error() + ".";
    } else if (const auto* moves = std::get_if<MoveText>(&**import)) {
        frame.open<MovesDialog>(moves->text, session_.play.game());
    } else if (auto& list = std::get<BoardList>(**import); list.entries.size() > 1) {
        last_list_ = std::make_shared<const BoardList>(std::move(list));
        open_list(frame);
    } else {
        const Entry& entry = list.entries.front();
        frame.send(command::Open{puzzle_for(*entry.board, goal(), list.name)});
        frame.close_dialog = true;
        if (entry.title_line > 0)
            frame.notice = fmt::format("Line {} was skipped as a title.", entry.title_line);
        if (!goal().for_size(entry.board->size()))
            frame.notice = "Your own goal is of another size, so this board has the standard goal.";
    }
}

}  // namespace tilewise::ui
