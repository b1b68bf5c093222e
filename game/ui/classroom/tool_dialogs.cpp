#include "game/model/lab/lab_model.h"
#include "game/model/lab/side_by_side.h"
#include "game/model/play/captions.h"
#include "game/ui/classroom/search_in_hand.h"
#include "game/ui/dialogs/dialogs.h"
#include "game/ui/kit/text_field.h"

namespace tilewise::ui {
namespace {

Element plan_steppers(const WorksheetPlan& plan) {
    constexpr int last_seed = 999'999;
    const Form<WorksheetPlan> form{plan, sending<command::classroom::PlanWorksheets>};
    const int least = plan.examined.least;
    const int most = plan.examined.most;
    const auto examine = form.setter(&WorksheetPlan::examined);
    const Element steppers = grid(
        // Translators: this, "seed", "fewest steps" and "most steps" name numbers that can be raised and
        // lowered.
        {whole_stepper(tr("exercises"), tr_count("{n} exercise", "{n} exercises", plan.count), plan.count, 1,
                       WorksheetRequest::most_exercises, form.setter(&WorksheetPlan::count)),
         // Translators: of the random numbers.
         whole_stepper(tr("seed"), tr("Seed {seed}", {{"seed", plan.seed}}), plan.seed, 1, last_seed,
                       form.setter(&WorksheetPlan::seed)),
         whole_stepper(tr("fewest steps"), tr_count("At least {n} step", "At least {n} steps", least), least,
                       1, most, [=](int steps) { return examine({steps, most}); }),
         whole_stepper(tr("most steps"), tr_count("At most {n} step", "At most {n} steps", most), most, least,
                       WorksheetRequest::most_examined, [=](int steps) { return examine({least, steps}); })},
        {.most_columns = 2});
    const auto aim = form.setter(&WorksheetPlan::goal);
    const Element goals =
        goal_picker(plan.goal, [=](const NamedGoal& goal) { return aim(GoalChoice(goal)); });
    return column({field(tr("Goal"), goals), steppers,
                   form.named_choice(tr("Boards"), &WorksheetPlan::is_revealing,
                                     // Translators: this and "Any" are kinds of boards.
                                     {{tr("That reveal mistakes"), true}, {tr_in("boards", "Any"), false}})});
}

std::string goal_in_a_sentence(const Board& goal) {
    const NamedGoal* const named = name_of_goal(goal);
    return named != nullptr ? std::string(named->in_a_sentence) : excerpt(to_text(goal));
}

Element set_status(const Expected<Worksheets::Set>* set) {
    if (set == nullptr) return muted(tr("Choosing boards…"));
    if (!*set) return fault_text(set->error());
    const Board& goal = (*set)->request.goal;
    return announced(
        // Translators: {size} is such as 3×3, and {goal} such as "standard".
        text(tr_count("Ready: {n} different exercise, {size}, with the {goal} goal.",
                      "Ready: {n} different exercises, {size}, with the {goal} goal.",
                      (*set)->exercises.size(),
                      {{"size", size_text(goal.size())}, {"goal", goal_in_a_sentence(goal)}}),
             Font::body, Ink::good));
}

using command::classroom::NameFormula;
using command::classroom::TypeFormula;

/// The text around a fault, with the fault marked.
Element marked_fault(const std::string& formula, const Formula::Fault& fault) {
    constexpr std::size_t reach = 9;
    const auto letter_at = [&](std::size_t at) {
        at = std::min(at, formula.size());
        while (at < formula.size() && (formula[at] & 0xC0) == 0x80) ++at;
        return at;
    };
    const std::size_t first = letter_at(fault.place.first);
    const std::size_t end = letter_at(std::min(fault.place.end, first + reach + 3));
    const std::size_t from = letter_at(first - std::min(first, reach));
    const std::size_t until = letter_at(end + reach);
    const auto part = [&](std::size_t begin, std::size_t stop) {
        std::string words = formula.substr(begin, stop - begin);
        std::ranges::replace(words, '\n', ' ');
        return words;
    };
    const Element wrong = backed(
        padded(label(first < end ? part(first, end) : "?", Font::label, Ink::bad), {space::tiny / 2, 0}),
        [](Frame& frame, Rect rect) {
            frame.paint.fill(rect, faded(frame.theme.bad, 0.2F), space::tiny);
            frame.paint.fill(rect.cut_bottom(2), frame.theme.bad);
        });
    const Element around = row({label((from > 0 ? "…" : "") + part(from, first)), wrong,
                                label(part(end, until) + (until < formula.size() ? "…" : ""))},
                               {.gap = space::tiny / 2});
    return column({unmirrored(around), fault_text(fault.cause)}, {.gap = space::tiny});
}

Element completion_buttons(const FormulaEditor& editor) {
    Elements buttons;
    for (const FormulaName& each : editor.completions()) {
        const std::string whole = each.name + (each.takes_brackets ? "(" : "");
        buttons.push_back(small_button(whole, command::classroom::CompleteName{whole}));
    }
    return row(std::move(buttons), {.gap = space::tiny});
}

Element formula_help() {
    Elements examples;
    for (const FormulaExample& example : formula_examples) {
        const std::string name(example.name);
        examples.push_back(
            choice_card({.title = name, .about = std::string(example.text)},
                        Action(TypeFormula{std::string(example.text)}).then(NameFormula{name})));
    }
    std::vector<TableRow> names;
    for (const FormulaName& each : formula_names())
        names.push_back({{label(isolated(each.name + (each.takes_brackets ? "( )" : "")), Font::caption_bold),
                          flexible(caption(std::string(each.about)))}});
    return column({field(tr("Or begin from an example"), grid(std::move(examples), {.least_width = 250})),
                   // Translators: a table of names follows.
                   field(tr("With + - * / ^ and comparisons, which give 0 or 1, a formula may use"),
                         table(std::move(names)))},
                  {.gap = space::medium});
}

/// `boards` are those that break the rule; the first opens in the Lab, at the step that shows it.
Element verdict_card(const FormulaEditor& editor, const std::string& words, const std::vector<Board>& boards,
                     const std::string& offer, std::uint64_t step) {
    constexpr Span side{60, 72};
    Element verdict = announced(text(words, Font::body, boards.empty() ? Ink::good : Ink::bad));
    if (boards.empty()) return verdict;
    Elements parts;
    for (const Board& board : boards) {
        if (!parts.empty()) parts.push_back(label("→", Font::body, Ink::muted));
        parts.push_back(still_board(board, editor.goal(), side));
    }
    const Method method{.strategy = strategy_to_study(), .heuristic = editor.heuristic()};
    // Translators: where a board came from: the test of a heuristic.
    const Puzzle puzzle{boards.front(), editor.goal(), Origin::Kind::audit};
    const Element study =
        button(offer, Action(command::StudyPuzzle{puzzle, method}).then(command::lab::GoTo{step}));
    return column({verdict, row({unmirrored(row(std::move(parts))), study})}, {.gap = space::tiny});
}

Element audit_view(const FormulaEditor& editor) {
    const Expected<Audit>* const outcome = editor.audit();
    if (outcome == nullptr) return muted(tr("Trying every 3×3 board…"));
    if (!*outcome) return fault_text(outcome->error());
    const Audit& audit = **outcome;
    Elements parts{
        // Translators: the verdicts on a heuristic follow. {goal} is such as "standard".
        caption(tr("On 3×3, with the {goal} goal:", {{"goal", goal_in_a_sentence(editor.goal())}})),
        verdict_card(editor, audit.admissibility_text(),
                     audit.worst ? std::vector{audit.worst->board} : std::vector<Board>(),
                     tr("See it in the Lab"), 0),
        audit.detour ? verdict_card(editor, audit.detour_text(), {audit.detour->board},
                                    tr("See the longer way"), Runner::to_the_end)
                     : caption(audit.detour_text()),
        verdict_card(editor, audit.consistency_text(),
                     audit.jump ? std::vector{audit.jump->board, audit.jump->next} : std::vector<Board>(),
                     // Translators: the move that changes h by more than 1.
                     tr("See the jump"), 1)};
    for (const std::string& sentence : audit.strength_texts()) parts.push_back(caption(sentence));
    return column(std::move(parts));
}

Element removed_formula(const SavedFormula& removed, std::vector<SavedFormula> formulas) {
    formulas.insert(std::ranges::upper_bound(formulas, removed.name, {}, &SavedFormula::name), removed);
    const Element name = with_width(abridged(removed.name, 1, Font::body, Ink::muted), {});
    return row(
        {padded(name, {space::medium, 0}).grow(),
         button(tr("Undo"), only_if(formulas.size() <= SavedFormula::most, command::SetFormulas{formulas}))});
}

Element saved_formulas(const FormulaEditor& editor, const Settings& settings) {
    Elements rows;
    for (const SavedFormula& saved : editor.listed()) {
        std::vector<SavedFormula> without = settings.formulas;
        if (std::erase(without, saved) == 0) {
            rows.push_back(removed_formula(saved, settings.formulas));
            continue;
        }
        const Element name = pressable(
            padded(with_width(abridged(saved.name, 1, Font::label), {}), {space::medium, 0}),
            {.label = tr("Edit {name}", {{"name", saved.name}})}, command::classroom::EditFormula{saved});
        rows.push_back(row({name.grow(), icon_button(Icon::close, tr("Remove {name}", {{"name", saved.name}}),
                                                     command::SetFormulas{without})},
                           {.down = Place::stretch}));
    }
    return rows.empty() ? Element()
                        : field(tr_in("formulas", "Saved"), column(std::move(rows), {.gap = space::tiny}));
}

}  // namespace

DialogView view_of(const dialog::LabTools& /*state*/, const Session& session) {
    constexpr float width = 700;
    const Lab& lab = session.get<LabModel>().lab();
    const auto tool = [](std::string title, std::string about, Action action) {
        return choice_card({.title = std::move(title), .about = std::move(about)}, std::move(action));
    };
    const auto open = [](Dialog dialog) {
        return Action(command::CloseDialog{}).then(command::OpenDialog{std::move(dialog)});
    };
    const Method rival = with_conventions_of(lab.method(), session.get<SideBySide>().side(1).method());
    const Elements tools{
        tool(tr("Write a heuristic"), tr("Type a formula, and see at once whether it is admissible."),
             open(dialog::WriteFormula{{MethodOwner::lab, lab.method(), lab.puzzle().goal.size()}})),
        tool(tr("Check my homework"), tr("Paste what your program printed, and see where it goes wrong."),
             open(dialog::CheckHomework{})),
        // Translators: they take equally long. The key is the answers.
        tool(tr("Worksheets"), tr("Different exercises of even work, to print, with their key."),
             open(dialog::MakeWorksheets{})
                 .then(command::ChooseMethod{MethodOwner::lab, session.get<LabModel>().own_method()})),
        tool(tr("Mark a class"), tr("Give it everybody's logs and the key, for one table of marks."),
             open(dialog::MarkClass{})),
        tool(tr("Side by side"), tr("Two searches of one board, step by step together."),
             Action(command::ShowScreen{"side-by-side"})
                 .then(command::UsePuzzle{lab.puzzle()})
                 .then(command::ChooseMethod{MethodOwner::left_side, lab.method()})
                 .then(command::ChooseMethod{MethodOwner::right_side, rival})),
        tool(tr("Projector"), tr("Large type, and little else. Page Down and Page Up step."),
             command::SetProjecting{true})};
    return {tr("Tools"), width, grid(tools, {.least_width = 280})};
}

DialogView view_of(const dialog::MakeWorksheets& /*state*/, const Session& session) {
    constexpr float width = 640;
    const Worksheets& worksheets = session.get<LabModel>().worksheets();
    const Lab& lab = session.get<LabModel>().lab();
    const bool is_ready = worksheets.set() != nullptr && *worksheets.set();
    const auto save = [&](std::string words, WorksheetFile file, Look look) {
        const Action action = lazily([&worksheets, file] { return command::Save{worksheets.file(file)}; });
        return button(std::move(words), only_if(is_ready, action), look);
    };
    const Element status = layers({room_for("0\n0", Font::body), set_status(worksheets.set())});
    return {tr("Worksheets"), width,
            column({status, plan_steppers(worksheets.plan()), search_in_hand(lab),
                    caption(tr("Open a saved file to print it."))},
                   {.gap = space::medium}),
            grid({save(tr("Save the sheets"), WorksheetFile::sheets, Look::primary),
                  // Translators: the key is the answers.
                  save(tr("Save the key"), WorksheetFile::key, Look::plain),
                  save(tr("Key as CSV"), WorksheetFile::key_table, Look::plain)})};
}

DialogView view_of(const dialog::WriteFormula& state, const Session& session) {
    constexpr float width = 640;
    const FormulaEditor& editor = session.get<LabModel>().formula_editor();
    const Element formula =
        text_field(tr("Formula"), editor.text(), sending<TypeFormula>,
                   {.lines = 2, .summons = editor.completion_number(), .starts_typing = true});
    const Element completions = completion_buttons(editor);
    Element verdict;
    if (editor.fault() && !completions) verdict = marked_fault(editor.text(), *editor.fault());
    if (editor.heuristic()) verdict = audit_view(editor);
    const Element name = text_field(tr("Name"), editor.name(), sending<NameFormula>);
    const bool can_be_saved = editor.heuristic() && editor.audit() != nullptr && *editor.audit();
    const Element body = column({unmirrored(field("h =", formula)), completions, verdict,
                                 saved_formulas(editor, play_in(session).settings()), formula_help()},
                                {.gap = space::medium});
    return {tr("Write a heuristic"), width, body,
            row({field(tr("Name"), name).grow(),
                 button(tr("Save and use"),
                        only_if(can_be_saved, command::classroom::SaveFormula{state.choice}), Look::primary)},
                {.down = Place::end})};
}

}  // namespace tilewise::ui
