#include "game/model/links/link.h"
#include "game/model/session.h"
#include "solver/puzzle/notation.h"

/// What a session takes in and gives out: the clipboard, files and pictures.
namespace tilewise {

void Session::carry_out(const command::Copy& request) {
    clipboard_.write(request.text);
    notices_.emplace_back("Copied.");
}

void Session::carry_out(const command::CopyBoard& /*request*/) {
    clipboard_.write(to_text(puzzle_on_show().start));
    notices_.emplace_back("The board was copied.");
}

void Session::carry_out(const command::Paste& /*request*/) {
    if (!offers_.paste()) apply(command::TakeText{clipboard_.read()});
}

void Session::carry_out(const command::TakeText& request) {
    if (is_link(request.text)) {
        apply(command::OpenLink{request.text});
    } else {
        importer_.paste(request.text);
    }
}

void Session::carry_out(const command::ChooseFile& request) {
    if (offers_.choose_file(request.kind)) return;
    dialogs_.open(dialog::PickFile{request.kind,
                                   request.kind == FileKind::picture ? folders_.pictures : folders_.exports});
}

void Session::carry_out(const command::SaveBackup& /*request*/) {
    exporter_.save(backups_.backup(clock_().day()));
}

void Session::carry_out(const command::OpenFile& request) {
    switch (kind_by_name(request.file)) {
        case FileKind::picture: picture_on_trial_ = request.file.string(); break;
        case FileKind::boards: importer_.drop(request.file); break;
        case FileKind::backup:
            dialogs_.close_all();
            backups_.restore(request.file);
            break;
    }
}

void Session::carry_out(const command::ReopenList& /*request*/) {
    if (!last_list_) return;
    dialogs_.close_all();
    dialogs_.open(dialog::ListOfBoards{last_list_, choice_of(puzzle_on_show().goal)});
}

void Session::carry_out(const command::TryPicture& request) {
    picture_on_trial_ = request.name;
}

void Session::carry_out(const command::PictureTried& request) {
    Settings settings = play_.settings();
    settings.picture = std::exchange(picture_on_trial_, "");
    if (!request.fault.empty()) {
        notices_.push_back(request.fault + ".");
        return;
    }
    apply(command::SetSettings{settings});
    notices_.emplace_back();  // takes down any refusal of an earlier picture
    while (dialogs_.is_on_top<dialog::PickFile>() || dialogs_.is_on_top<dialog::Picture>()) dialogs_.close();
}

void Session::carry_out(const command::Save& request) {
    exporter_.save(request.file);
}

void Session::carry_out(const command::Notify& request) {
    notices_.push_back(request.text);
}

void Session::open_import(Import import) {
    if (!import) {
        notices_.push_back(import.error() + ".");
        return;
    }
    if (const auto* moves = std::get_if<MoveText>(&*import)) {
        dialogs_.close_all();
        return apply(command::OpenDialog{dialog::PastedMoves{moves->text}});
    }
    auto& list = std::get<BoardList>(*import);
    if (list.entries.size() > 1) {
        last_list_ = std::make_shared<const BoardList>(std::move(list));
        return apply(command::ReopenList{});
    }
    const Entry& entry = list.entries.front();
    const GoalChoice goal = choice_of(puzzle_on_show().goal);
    apply(command::UsePuzzle{puzzle_for(*entry.board, goal, list.name)});
    if (!goal.for_size(entry.board->size())) {
        notices_.emplace_back("Your own goal is of another size, so this board has the standard goal.");
    } else if (entry.title_line > 0) {
        notices_.push_back(fmt::format("Line {} was skipped as a title.", entry.title_line));
    }
}

}  // namespace tilewise
