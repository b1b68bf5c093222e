#include "game/model/links/link.h"
#include "game/model/session.h"
#include "solver/puzzle/notation.h"

/// What a session takes in and gives out: the clipboard and files.
namespace tilewise {

void Session::carry_out(const command::Copy& request) {
    clipboard_.write(request.text);
    notices_.emplace_back("Copied.");
}

void Session::carry_out(const command::CopyBoard& /*request*/) {
    clipboard_.write(to_text(puzzle_on_show().start));
    notices_.emplace_back("The board was copied.");
}

void Session::carry_out(const command::Share& request) {
    if (!offers_.share(request.text)) apply(command::Copy{request.text});
}

void Session::carry_out(const command::Paste& /*request*/) {
    if (offers_.paste()) return;
    const std::string text = clipboard_.read();
    if (text.empty() && clipboard_.fetch_picture) {
        pasting_picture_.start([fetch = clipboard_.fetch_picture](auto&) { return fetch(); });
    } else {
        apply(command::TakeText{text});
    }
}

void Session::carry_out(const command::TakeText& request) {
    if (const std::optional<std::string_view> link = link_in(request.text)) {
        apply(command::OpenLink{std::string(*link)});
    } else if (const std::filesystem::path file(trimmed(request.text));
               file.is_absolute() && kind_by_name(file) == FileKind::picture) {
        apply(command::OpenFile{file});  // as a file manager copies it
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
        case FileKind::picture:
            picture_on_trial_ = request.file.string();
            is_picture_to_be_cut_ = true;
            break;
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
