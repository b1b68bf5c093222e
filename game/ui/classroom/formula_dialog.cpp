#include "game/ui/board/board_art.h"
#include "game/ui/classroom/classroom_dialogs.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/cards.h"
#include "game/ui/kit/text_field.h"

namespace tilewise::ui {
namespace {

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
    return column({row({label((from > 0 ? "…" : "") + part(from, first)), wrong,
                        label(part(end, until) + (until < formula.size() ? "…" : ""))},
                       {.gap = space::tiny / 2}),
                   announced(text(as_sentence(fault.cause), Font::body, Ink::bad))},
                  {.gap = space::tiny});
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
        names.push_back({{label(each.name + (each.takes_brackets ? "( )" : ""), Font::caption_bold),
                          with_width(caption(std::string(each.about)), {}).grow()}});
    constexpr float least_example_width = 250;
    return column(
        {field("Or begin from an example", grid(std::move(examples), {.least_width = least_example_width})),
         field("With + - * / ^ and comparisons, which give 0 or 1, a formula may use",
               table(std::move(names)))},
        {.gap = space::medium});
}

/// `boards` are those that break the rule; the first opens in the Lab.
Element verdict_card(const FormulaEditor& editor, const std::string& words, const std::vector<Board>& boards,
                     const std::string& offer) {
    constexpr Span side{60, 72};
    Element verdict = announced(text(words, Font::body, boards.empty() ? Ink::good : Ink::bad));
    if (boards.empty()) return verdict;
    Elements parts;
    for (const Board& board : boards) {
        if (!parts.empty()) parts.push_back(label("→", Font::body, Ink::muted));
        parts.push_back(still_board(board, editor.goal(), side));
    }
    const Method method{.strategy = strategy_to_study(), .heuristic = editor.heuristic()};
    parts.push_back(
        button(offer, command::StudyPuzzle{{boards.front(), editor.goal(), "From an audit"}, method}));
    return column({verdict, row(std::move(parts))}, {.gap = space::tiny});
}

Element audit_view(const FormulaEditor& editor) {
    const Expected<Audit>* const outcome = editor.audit();
    if (outcome == nullptr) return text("Trying every 3×3 board…", Font::body, Ink::muted);
    if (!*outcome) return announced(text(as_sentence(outcome->error()), Font::body, Ink::bad));
    const Audit& audit = **outcome;
    Elements parts{
        verdict_card(editor, audit.admissibility_text(),
                     audit.worst ? std::vector{audit.worst->board} : std::vector<Board>(),
                     "See it in the Lab"),
        verdict_card(editor, audit.consistency_text(),
                     audit.jump ? std::vector{audit.jump->board, audit.jump->next} : std::vector<Board>(),
                     "See the jump")};
    for (const std::string& sentence : audit.strength_texts()) parts.push_back(caption(sentence));
    return column(std::move(parts));
}

Element saved_formulas(const Settings& settings) {
    Elements rows;
    for (const SavedFormula& saved : settings.formulas) {
        std::vector<SavedFormula> without = settings.formulas;
        std::erase(without, saved);
        const Element name =
            pressable(padded(with_width(abridged(saved.name, 1, Font::label), {}), {space::medium, 0}),
                      {.label = "Edit " + saved.name}, command::classroom::EditFormula{saved});
        rows.push_back(row(
            {name.grow(), icon_button(Icon::close, "Remove " + saved.name, command::SetFormulas{without})},
            {.down = Place::stretch}));
    }
    return rows.empty() ? Element() : field("Saved", column(std::move(rows), {.gap = space::tiny}));
}

}  // namespace

DialogView formula_dialog(const FormulaEditor& editor, const MethodChoice& choice, const Settings& settings) {
    constexpr float width = 640;
    const Element formula =
        text_field("Formula", editor.text(), [](const std::string& text) { return TypeFormula{text}; },
                   {.lines = 2, .summons = editor.completion_number()});
    const Element completions = completion_buttons(editor);
    Element verdict;
    if (editor.fault() && !completions) verdict = marked_fault(editor.text(), *editor.fault());
    if (editor.heuristic()) verdict = audit_view(editor);
    const Element name =
        text_field("Name", editor.name(), [](const std::string& text) { return NameFormula{text}; });
    const bool can_be_saved = editor.heuristic() && (editor.audit() == nullptr || *editor.audit());
    const Element body =
        column({field("h =", formula), completions, verdict, saved_formulas(settings), formula_help()},
               {.gap = space::medium});
    return {"Write a heuristic", width, body,
            row({field("Name", name).grow(),
                 button("Save and use", only_if(can_be_saved, command::classroom::SaveFormula{choice}),
                        Look::primary)},
                {.down = Place::end})};
}

}  // namespace tilewise::ui
