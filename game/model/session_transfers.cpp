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
    } else if (dialogs_.is_on_top<dialog::CheckHomework>()) {
        homework_.take_text(request.text, lab_.puzzle().goal.size());
    } else {
        importer_.paste(request.text, play_.game().board());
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
        case FileKind::boards:
            if (!dialogs_.is_open<dialog::CheckHomework>()) return importer_.drop(request.file);
            while (!dialogs_.is_on_top<dialog::CheckHomework>()) dialogs_.close();
            homework_.take_file(request.file, lab_.puzzle().goal.size());
            break;
        case FileKind::backup:
            dialogs_.close_all();
            backups_.restore(request.file);
            break;
    }
}

void Session::carry_out(const command::ReopenList& /*request*/) {
    if (!last_list_) return;
    dialogs_.close_all();
    dialogs_.open(dialog::ListOfBoards{last_list_, goal_for_new_boards()});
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

/// The classic exercise brings a goal that the player has not chosen.
GoalChoice Session::goal_for_new_boards() const {
    const Puzzle shown = puzzle_on_show();
    return choice_of(shown.start == exercise().start ? play_.game().goal() : shown.goal);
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
    const Posed& posed = list.entries.front();
    const Entry& entry = posed.start;
    const GoalChoice goal = goal_for_new_boards();
    apply(command::UsePuzzle{puzzle_for(posed, goal, list.name)});
    if (!posed.goal && !goal.for_size(entry.board->size())) {
        notices_.emplace_back("Your own goal is of another size, so this board has the standard goal.");
    } else if (!entry.note.empty()) {
        notices_.push_back(as_sentence(entry.note));
    } else if (entry.title_line > 0) {
        notices_.push_back(fmt::format("Line {} was skipped as a title.", entry.title_line));
    }
}

}  // namespace tilewise
