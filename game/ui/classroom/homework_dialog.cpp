#include "game/model/lab/lab_model.h"
#include "game/ui/board/board_art.h"
#include "game/ui/classroom/classroom_dialogs.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/text_field.h"

namespace tilewise::ui {
namespace {

Element marking_view(const Marking& marking, const Lab& lab) {
    constexpr Span side{60, 84};
    const Board& goal = lab.puzzle().goal;
    const Marking::Fit* const fit = nearest_fit(marking, lab.method());
    Ink ink = Ink::good;
    if (marking.difference) ink = fit != nullptr ? Ink::accent : Ink::bad;
    Elements parts{announced(text(verdict_text(marking, lab.method(), Notation::blank)))};
    if (!marking.difference) return card(parts.front(), ink);

    const Marking::Difference& difference = *marking.difference;
    parts.push_back(row(
        {field(fmt::format("Your step {}", difference.step), still_board(difference.found, goal, side)),
         difference.expected ? field("Expected", still_board(*difference.expected, goal, side)) : Element()},
        {.gap = space::large}));
    Elements offers{button("See it in the tree", command::classroom::ShowDifference{})};
    if (fit != nullptr) {
        Method fitting = lab.method();
        fitting.parameters = fit->parameters;
        offers.push_back(button("Use those conventions", command::ChooseMethod{MethodOwner::lab, fitting}));
    }
    parts.push_back(grid(std::move(offers)));
    return card(column(std::move(parts)), ink);
}

Element homework_verdict(const Homework& homework, const Lab& lab) {
    const auto fault = [](const std::string& cause) {
        return announced(text(as_sentence(cause), Font::body, Ink::bad));
    };
    if (homework.is_empty()) return {};
    if (homework.log() != nullptr && !*homework.log()) return fault(homework.log()->error());
    if (homework.marking() == nullptr) return text("Checking…", Font::body, Ink::muted);
    return *homework.marking() ? marking_view(**homework.marking(), lab) : fault(homework.marking()->error());
}

}  // namespace

DialogView homework_dialog(const Session& session) {
    constexpr float width = 640;
    const Lab& lab = session.get<LabModel>().lab();
    const Element log =
        text_field("Log", session.get<LabModel>().homework().text(),
                   [](const std::string& text) { return command::classroom::TypeLog{text}; }, {.lines = 3});
    return {
        "Check my homework", width,
        column(
            {field("The boards that your program examined, in order and in any form. The first is the start.",
                   log),
             homework_verdict(session.get<LabModel>().homework(), lab), search_in_hand(lab)},
            {.gap = space::medium}),
        grid({button("Paste", command::Paste{}, Look::primary),
              button("Open a file…", command::ChooseFile{FileKind::boards}), copy_link_button(session)})};
}

}  // namespace tilewise::ui
