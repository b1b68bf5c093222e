#include "game/model/lab/lab_model.h"
#include "game/ui/classroom/classroom_dialogs.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/sliders.h"

namespace tilewise::ui {
namespace {

Element plan_steppers(const WorksheetPlan& plan) {
    constexpr int last_seed = 999'999;
    const auto planning = [plan](auto change) {
        return [plan, change](int value) {
            WorksheetPlan changed = plan;
            change(changed, value);
            return Action(command::classroom::PlanWorksheets{changed});
        };
    };
    const auto [least, most] = plan.examined;
    return grid({whole_stepper("exercises", count_of(plan.count, "exercise"), plan.count, 1,
                               WorksheetRequest::most_exercises,
                               planning([](WorksheetPlan& each, int value) { each.count = value; })),
                 whole_stepper("seed", fmt::format("Seed {}", plan.seed), plan.seed, 1, last_seed,
                               planning([](WorksheetPlan& each, int value) { each.seed = value; })),
                 whole_stepper("fewest steps", "At least " + count_of(least, "step"), least, 1, most,
                               planning([](WorksheetPlan& each, int value) { each.examined.least = value; })),
                 whole_stepper("most steps", "At most " + count_of(most, "step"), most, least,
                               WorksheetRequest::most_examined,
                               planning([](WorksheetPlan& each, int value) { each.examined.most = value; }))},
                {.most_columns = 2});
}

Element set_status(const Expected<Worksheets::Set>* set) {
    if (set == nullptr) return text("Choosing boards…", Font::body, Ink::muted);
    if (!*set) return announced(text(as_sentence(set->error()), Font::body, Ink::bad));
    return announced(text(fmt::format("Ready: {}, a page each. Open a saved page to print it.",
                                      count_of((*set)->exercises.size(), "different exercise")),
                          Font::body, Ink::good));
}

}  // namespace

DialogView worksheets_dialog(const Session& session) {
    constexpr float width = 640;
    const Worksheets& worksheets = session.get<LabModel>().worksheets();
    const bool is_ready = worksheets.set() != nullptr && *worksheets.set();
    const auto save = [&](std::string words, WorksheetFile file, Look look) {
        const Action action = [&worksheets, file](Frame& frame) {
            frame.send(command::Save{worksheets.file(file)});
        };
        return button(std::move(words), only_if(is_ready, action), look);
    };
    const Element status = layers({room_for("0\n0", Font::body), set_status(worksheets.set())});
    return {"Worksheets", width,
            column({status, plan_steppers(worksheets.plan()), search_in_hand(session.get<LabModel>().lab())},
                   {.gap = space::medium}),
            grid({save("Save the sheets", WorksheetFile::sheets, Look::primary),
                  save("Save the key", WorksheetFile::key, Look::plain),
                  save("Key as CSV", WorksheetFile::key_table, Look::plain), copy_link_button(session)})};
}

}  // namespace tilewise::ui
