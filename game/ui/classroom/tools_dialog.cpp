#include "game/model/lab/lab_model.h"
#include "game/ui/classroom/classroom_dialogs.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/pickers/pickers.h"

namespace tilewise::ui {

Element search_in_hand(const Lab& lab) {
    const Element goals = goal_picker(choice_of(lab.puzzle().goal), [](const NamedGoal& named) {
        return command::lab::ChooseGoal{&named};
    });
    return column({method_picker({MethodOwner::lab, lab.method(), lab.puzzle().goal.size()}, true),
                   caption(conventions_text(lab.method())), field("Goal", goals)});
}

Element copy_link_button(const Session& session) {
    return button("Copy a link", [&session](Frame& frame) { frame.send(command::Copy{session.link()}); });
}

DialogView tools_dialog(const Session& session) {
    constexpr float width = 700;
    constexpr float least_card_width = 280;
    const Lab& lab = session.get<LabModel>().lab();
    const auto tool = [](const char* title, const char* about, Action action) {
        return choice_card({.title = title, .about = about}, std::move(action));
    };
    const auto open = [](Dialog dialog) {
        return Action(command::CloseDialog{}).then(command::OpenDialog{std::move(dialog)});
    };
    return {
        "Tools", width,
        grid({tool("Write a heuristic", "Type a formula, and see at once whether it is admissible.",
                   open(dialog::WriteFormula{{MethodOwner::lab, lab.method(), lab.puzzle().goal.size()}})),
              tool("Check my homework",
                   "Paste the boards that your program examined, and see where it goes wrong.",
                   open(dialog::CheckHomework{})),
              tool("Worksheets", "Different exercises of even work, to print, with their key.",
                   open(dialog::MakeWorksheets{})),
              tool("Side by side", "Two searches of one board, step by step together.",
                   command::ShowScreen{"side-by-side"}),
              tool("Projector", "Large type, and little else. Page Down and Page Up step.",
                   command::SetProjecting{true})},
             {.least_width = least_card_width})};
}

}  // namespace tilewise::ui
