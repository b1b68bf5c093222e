#include "game/ui/shell/dialog_views.h"

#include "game/model/lab/lab_model.h"
#include "game/model/learn/course.h"
#include "game/model/play/play_model.h"
#include "game/model/records/records.h"
#include "game/ui/classroom/classroom_dialogs.h"
#include "game/ui/dialogs/clipboard_dialogs.h"
#include "game/ui/dialogs/collection_dialogs.h"
#include "game/ui/dialogs/editor_dialog.h"
#include "game/ui/dialogs/file_dialog.h"
#include "game/ui/dialogs/keys_dialog.h"
#include "game/ui/dialogs/method_dialogs.h"
#include "game/ui/dialogs/picture_dialogs.h"
#include "game/ui/dialogs/puzzle_dialogs.h"
#include "game/ui/dialogs/settings_dialogs.h"
#include "game/ui/dialogs/share_dialog.h"
#include "game/ui/lab/report_dialog.h"
#include "game/ui/learn/lesson_list.h"
#include "game/ui/shell/navigation.h"

namespace tilewise::ui {
namespace {

struct DialogViews {
    const Session& session;
    bool is_phone;
    const Play& play = session.get<PlayModel>().play();

    DialogView operator()(const dialog::NewGame& state) const {
        return new_game_dialog(state, session.dialogs().farthest(), play, session.get<Records>(),
                               session.presets());
    }
    DialogView operator()(const dialog::EditBoard& state) const {
        return editor_dialog(state.editor, session.screen() == "play" ? "Play" : "Use it", is_phone);
    }
    DialogView operator()(const dialog::ChooseBoard& /*state*/) const {
        return board_choice_dialog(session.puzzle_on_show(), play.game(), session.presets());
    }
    DialogView operator()(const dialog::ListOfBoards& state) const { return board_list_dialog(state); }
    DialogView operator()(const dialog::PastedMoves& state) const {
        return pasted_moves_dialog(state, play.game());
    }
    DialogView operator()(const dialog::Clipboard& state) const { return clipboard_dialog(state, session); }
    DialogView operator()(const dialog::Goal& /*state*/) const { return goal_dialog(play.game().goal()); }
    DialogView operator()(const dialog::Keys& /*state*/) const { return keys_dialog(); }
    DialogView operator()(const dialog::Menu& /*state*/) const { return menu_dialog(session); }
    DialogView operator()(const dialog::Settings& /*state*/) const {
        return settings_dialog(play.settings(), play.tables(), session.is_at_a_site());
    }
    DialogView operator()(const dialog::Picture& /*state*/) const {
        return picture_dialog(play.settings(), session.album());
    }
    DialogView operator()(const dialog::CutPicture& state) const {
        return cut_picture_dialog(state, session.album());
    }
    DialogView operator()(const dialog::Ladder& /*state*/) const {
        return ladder_dialog(session.get<Records>().ladder(), session.get<Records>().rung_stars());
    }
    DialogView operator()(const dialog::Calendar& state) const {
        return calendar_dialog(state, session.get<Records>());
    }
    DialogView operator()(const dialog::Share& /*state*/) const { return share_dialog(session); }
    DialogView operator()(const dialog::OwnKeys& state) const {
        return own_keys_dialog(state, play.settings());
    }
    DialogView operator()(const dialog::LessonSteps& /*state*/) const {
        return steps_dialog(session.get<Course>());
    }
    DialogView operator()(const dialog::PickFile& state) const {
        return file_dialog(state.kind, session.dialogs().listing());
    }
    DialogView operator()(const dialog::Strategy& state) const { return strategy_dialog(state.choice); }
    DialogView operator()(const dialog::Heuristic& state) const {
        return heuristic_dialog(state.choice, play.settings());
    }
    DialogView operator()(const dialog::Options& state) const { return options_dialog(state.choice); }
    DialogView operator()(const dialog::ChooseLineup& state) const {
        return lineup_dialog(state, play.settings());
    }
    DialogView operator()(const dialog::LabReport& /*state*/) const {
        return report_dialog(session.get<LabModel>().lab());
    }
    DialogView operator()(const dialog::LabTools& /*state*/) const { return tools_dialog(session); }
    DialogView operator()(const dialog::WriteFormula& state) const {
        return formula_dialog(session.get<LabModel>().formula_editor(), state.choice, play.settings());
    }
    DialogView operator()(const dialog::CheckHomework& /*state*/) const { return homework_dialog(session); }
    DialogView operator()(const dialog::MakeWorksheets& /*state*/) const {
        return worksheets_dialog(session);
    }
};

}  // namespace

DialogView view_of(const Dialog& dialog, const Session& session, bool is_phone) {
    DialogView view;
    dialog.visit<DialogKinds>([&](const auto& state) { view = DialogViews{session, is_phone}(state); });
    return view;
}

}  // namespace tilewise::ui
