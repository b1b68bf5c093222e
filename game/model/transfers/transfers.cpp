#include "game/model/transfers/transfers.h"

#include "game/model/classroom/commands.h"
#include "game/model/links/link.h"
#include "solver/puzzle/notation.h"
#include "solver/support/files.h"

namespace tilewise {

bool Transfers::apply(const Command& command) {
    return command.visit<command::ForTransfers>([this](const auto& each) { on(each); });
}

void Transfers::update(double /*seconds*/) {
    if (const auto pasted = pasting_picture_.take())
        apply(*pasted && **pasted ? Command(command::OpenFile{***pasted}) : command::TakeText{""});
    if (std::optional<Import> import = importer_.take()) open_import(std::move(*import));
    while (std::optional<std::string> exported = exporter_.take_notice()) tell(std::move(*exported));
    if (const std::optional<Expected<std::string>> page = saving_page_.take()) {
        tell(*page ? tr("To print the page, open it. It was saved as {file}", {{"file", **page}})
                   : tr("The page could not be saved for printing: {cause}.", {{"cause", page->error()}}));
    }
}

void Transfers::on(const command::Copy& copy) {
    clipboard_.write(copy.text);
    tell(tr("Copied."));
}

void Transfers::on(const command::CopyBoard& /*copy*/) {
    clipboard_.write(to_text(world_.puzzle_on_show().start));
    tell(tr("The board was copied."));
}

void Transfers::on(const command::Share& share) {
    if (!offers_.share(share.text)) on(command::Copy{share.text});
}

void Transfers::on(const command::Paste& /*paste*/) {
    if (offers_.paste()) return;
    const std::string text = clipboard_.read();
    if (text.empty() && clipboard_.fetch_picture) {
        pasting_picture_.start([fetch = clipboard_.fetch_picture](auto&) { return fetch(); });
    } else {
        on(command::TakeText{text});
    }
}

void Transfers::on(const command::TakeText& pasted) {
    if (const std::optional<std::string_view> link = link_in(pasted.text)) {
        request(command::OpenLink{std::string(*link)});
    } else if (const std::filesystem::path file(trimmed(pasted.text));
               is_whole_path(file) && kind_by_name(file) == FileKind::picture) {
        on(command::OpenFile{file});  // as a file manager copies it
    } else if (world_.dialogs.is_on_top<dialog::CheckHomework>()) {
        request(command::classroom::TypeLog{pasted.text});
    } else {
        request(command::ReadBoards{pasted.text});
    }
}

void Transfers::on(const command::ChooseFile& choose) {
    if (offers_.choose_file(choose.kind)) return;
    const Folders& folders = world_.folders;
    picked_from_.try_emplace(choose.kind,
                             choose.kind == FileKind::picture ? folders.pictures : folders.exports);
    world_.dialogs.open(dialog::PickFile{choose.kind, picked_from_.at(choose.kind), true});
}

void Transfers::on(const command::TakePhoto& /*take*/) {
    if (!has_camera()) return on(command::ChooseFile{FileKind::picture});
    offers_.take_photo();
}

void Transfers::on(const command::OpenFile& open) {
    Dialogs& dialogs = world_.dialogs;
    if (const auto* const picking = dialogs.on_top<dialog::PickFile>())
        picked_from_[picking->kind] = open.file.parent_path();
    if (!open.file.has_filename() || dialogs.is_open<dialog::MarkClass>())
        return request(command::classroom::AddLogs{{open.file}});
    switch (kind_by_name(open.file)) {
        case FileKind::picture: return request(command::TryPicture{open.file.string(), true});
        case FileKind::backup: dialogs.close_all(); return request(command::RestoreBackup{open.file});
        case FileKind::boards:
        case FileKind::logs: break;
    }
    if (!dialogs.is_open<dialog::CheckHomework>()) return importer_.drop(open.file);
    while (!dialogs.is_on_top<dialog::CheckHomework>()) dialogs.close();
    request(command::classroom::OpenLog{open.file});
}

void Transfers::on(const command::ReopenList& /*reopen*/) {
    if (!last_list_) return;
    world_.dialogs.close_all();
    world_.dialogs.open(dialog::ListOfBoards{last_list_, goal_for_new_boards()});
}

void Transfers::on(const command::Print& print) {
    if (offers_.print(print.page)) return;
    saving_page_.start([files = world_.files, page = print.page](auto&) {
        return files->save_export(page.name, page.content());
    });
}

/// The classic exercise brings a goal that the player has not chosen.
GoalChoice Transfers::goal_for_new_boards() const {
    const Puzzle shown = world_.puzzle_on_show();
    return choice_of(shown.start == world_.exercise.start ? world_.puzzle_in_play().goal : shown.goal);
}

void Transfers::open_import(Import import) {
    if (!import) return tell(import.error() + tr_in("the end of a sentence", "."));
    if (const auto* moves = std::get_if<MoveText>(&*import)) {
        world_.dialogs.close_all();
        return world_.dialogs.open(dialog::PastedMoves{moves->text});
    }
    auto& list = std::get<BoardList>(*import);
    if (list.entries.size() > 1) {
        last_list_ = std::make_shared<const BoardList>(std::move(list));
        return on(command::ReopenList{});
    }
    const Posed& posed = list.entries.front();
    const Entry& entry = posed.start;
    const GoalChoice goal = goal_for_new_boards();
    request(command::UsePuzzle{puzzle_for(posed, goal, list.origin)});
    if (!posed.goal && !goal.for_size(entry.board->size())) {
        tell(tr("Your own goal is of another size, so this board has the standard goal."));
    } else if (!entry.note.empty()) {
        tell(as_sentence(entry.note));
    } else if (entry.title_line > 0) {
        tell(tr("Line {line} was skipped as a title.", {{"line", entry.title_line}}));
    }
}

}  // namespace tilewise
