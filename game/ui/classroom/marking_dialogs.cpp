#include <fmt/ranges.h>

#include "game/model/lab/lab_model.h"
#include "game/ui/classroom/search_in_hand.h"
#include "game/ui/dialogs/dialogs.h"
#include "game/ui/kit/text_field.h"

namespace tilewise::ui {
namespace {

/// So that no button moves as a verdict comes.
constexpr float marking_height = 680;

Ink ink_of(LogGrade grade) {
    if (grade == LogGrade::right) return Ink::good;
    return grade == LogGrade::wrong ? Ink::bad : Ink::accent;
}

Element boards_at_fault(const Marking& marking) {
    constexpr Span side{60, 84};
    const auto board = [&](std::string name, const Board& shown) {
        return field(std::move(name), still_board(shown, *marking.goal, side));
    };
    if (!marking.diagnoses.empty() && marking.diagnoses.front().evidence) {
        const Marking::Evidence& evidence = *marking.diagnoses.front().evidence;
        Elements lines;
        for (const std::string& line : evidence.working) lines.push_back(abridged(line, 6, Font::caption));
        return row({board(tr("Step {step}", {{"step", evidence.step}}), evidence.board),
                    flexible(column(std::move(lines)))},
                   {.gap = space::medium});
    }
    if (!marking.difference) return {};
    const Marking::Difference& difference = *marking.difference;
    return row({board(tr("Your step {step}", {{"step", difference.step}}), difference.found),
                // Translators: the board that should have come.
                difference.expected ? board(tr("Expected"), *difference.expected) : Element()},
               {.gap = space::large});
}

Element groups_view(const Marking& marking) {
    if (marking.groups.empty()) return {};
    const bool is_marked = marking.kind != Marking::Kind::unclear;
    if (marking.groups.size() == 1 && is_marked) return caption(group_text(marking.groups.front()));
    Elements choices;
    for (int group = 0; group < std::ssize(marking.groups); ++group) {
        const std::string words = group_text(marking.groups[group]);
        const Element content =
            padded(with_width(abridged(words, 3, Font::caption), {}), {space::medium, space::tiny});
        choices.push_back(pressable(content, {.label = words}, command::classroom::ChooseGroup{group},
                                    is_marked && group == marking.group ? Look::selected : Look::plain));
    }
    // Translators: the lines of a log that are read as its steps.
    return field(tr("The lines that are taken for the search"),
                 column(std::move(choices), {.gap = space::tiny}));
}

/// `follows_lab` is whether the log is marked by the Lab's search, whose conventions can be changed.
Element verdict_view(const MarkedLog& log, bool follows_lab) {
    const Marking& marking = log.marking;
    const Method& method = log.assignment.method;
    Elements offers;
    if (marking.kind == Marking::Kind::expansions)
        offers.push_back(button(tr("See it in the tree"), command::classroom::ShowDifference{}));
    if (follows_lab && marking.nearest && (marking.difference || marking.path)) {
        const Method fitting = copy_with(method, &Method::parameters, marking.nearest->parameters);
        offers.push_back(
            button(tr("Use those conventions"), command::ChooseMethod{MethodOwner::lab, fitting}));
    }
    // The Lab may only have been left on another heuristic.
    const HeuristicInfo* const theirs =
        follows_lab && marking.diagnoses.size() == 1 ? marking.diagnoses.front().heuristic : nullptr;
    if (theirs != nullptr) {
        Method fitting = method;
        fitting.heuristic = theirs;
        // Translators: a button that marks a log again, by another heuristic.
        offers.push_back(button(tr("Check with {heuristic}", {{"heuristic", theirs->label}}),
                                command::ChooseMethod{MethodOwner::lab, fitting}));
    }
    const Element played = follows_lab && log.assignment.start
                               ? caption(tr("The moves were played from the Lab's board, {board}.",
                                            {{"board", isolated(to_text(*log.assignment.start))}}))
                               : Element();
    const Element verdict =
        column({announced(text(verdict_text(marking, method, Notation::blank))), played,
                boards_at_fault(marking), offers.empty() ? Element() : grid(std::move(offers))});
    return column({card(verdict, ink_of(theirs != nullptr ? LogGrade::other_conventions : grade_of(marking))),
                   groups_view(marking)});
}

Element marks_row(const MarkedLog& log, std::size_t file, bool is_phone) {
    const LogGrade grade = grade_of(log.marking);
    const std::optional<int> step = log.marking.first_wrong_step();
    std::vector<std::string> facts{log.exercise ? tr("Exercise {number}", {{"number", *log.exercise}}) : "",
                                   step ? tr("Step {step}", {{"step", with_commas(*step)}}) : "",
                                   diagnosis_text(log.marking)};
    const std::string name = printable(log.file);
    const std::string verdict(label_of(grade));
    const auto cell = [](std::string words, float share, Font font = Font::body, Ink ink = {}) {
        return with_width(layers({room_for("0", font), abridged(std::move(words), 1, font, ink)}), {})
            .grow(share);
    };
    Element content = row({cell(name, 5), cell(facts[0], 3), cell(verdict, 4, Font::label, ink_of(grade)),
                           cell(facts[1], 2), cell(facts[2], 4)});
    std::erase(facts, "");
    const std::string details = fmt::to_string(fmt::join(facts, " · "));
    if (is_phone) {
        content = column({row({cell(name, 1), label(verdict, Font::caption_bold, ink_of(grade))}),
                          cell(details, 0, Font::caption, Ink::muted)},
                         {.gap = space::none});
    }
    return pressable(padded(content, {space::medium, space::tiny}),
                     {.label = name, .value = sentences({as_sentence(verdict), details})},
                     command::OpenDialog{dialog::OneOfClass{file}});
}

Element marks_summary(const ClassMarking::Marks& marks) {
    const auto right = std::ranges::count(marks.logs, LogGrade::right,
                                          [](const MarkedLog& log) { return grade_of(log.marking); });
    std::vector<std::string> missing;
    missing.reserve(marks.missing.size());
    for (const int exercise : marks.missing) missing.push_back(std::to_string(exercise));
    std::string note = tr("There is no key.csv, so the logs are marked by the Lab's search.");
    if (!marks.key.empty()) {
        // Translators: {file} is the name of the key.
        note = sentences({tr("Marked against {file}.", {{"file", marks.key}}),
                          marks.missing.empty() ? tr("Every exercise was handed in.")
                                                // Translators: {exercises} is a list of their numbers.
                                                : tr("These exercises have no log: {exercises}.",
                                                     {{"exercises", listed_with_commas(missing)}})});
    }
    // Translators: so many are correct.
    return column({announced(text(tr_count("Right: {right} of {n} log.", "Right: {right} of {n} logs.",
                                           marks.logs.size(), {{"right", right}}),
                                  Font::label)),
                   abridged(note, 2, Font::caption, Ink::muted),
                   caption(tr("The marks are not kept: save them before you leave."))},
                  {.gap = space::none});
}

Element marks_view(const ClassMarking& marking, bool is_phone) {
    if (marking.is_empty()) {
        return muted(
            tr("Drop the class's logs here, as files or a folder, with the key.csv of their worksheets. Each "
               "is marked against the exercise that it starts from. Nothing leaves this device."));
    }
    // Translators: grading.
    if (marking.marks() == nullptr) return muted(tr("Marking…"));
    if (!*marking.marks()) return fault_text(marking.marks()->error());
    const ClassMarking::Marks& marks = **marking.marks();
    const Element order = switch_between<MarksOrder>(tr("Sort by"),
                                                     {{tr("File"), MarksOrder::file},
                                                      {tr("Exercise"), MarksOrder::exercise},
                                                      {tr("Verdict"), MarksOrder::verdict},
                                                      {tr("Diagnosis"), MarksOrder::diagnosis}},
                                                     marking.order(), sending<command::classroom::SortMarks>);
    const auto row_at = [&marking, &marks, is_phone](std::ptrdiff_t place) {
        const std::size_t file = marking.rows()[place];
        return marks_row(marks.logs[file], file, is_phone);
    };
    return column({marks_summary(marks), order,
                   list(std::ssize(marking.rows()), row_at, {.key = static_cast<int>(marking.order())})});
}

}  // namespace

DialogView view_of(const dialog::CheckHomework& /*state*/, const Session& session) {
    constexpr float width = 640;
    const auto& model = session.get<LabModel>();
    const Homework& homework = model.homework();
    const Expected<MarkedLog>* const marked = homework.marked();
    Element verdict = homework.is_empty() ? Element() : muted(tr("Checking…"));
    if (marked != nullptr) verdict = *marked ? verdict_view(**marked, true) : fault_text(marked->error());
    const bool has_goal = marked != nullptr && *marked && (*marked)->marking.goal;
    const Element log =
        // Translators: a noun: what a student's program printed.
        text_field(tr("Log"), homework.text(), sending<command::classroom::TypeLog>, {.lines = 3});
    const std::string& file = homework.file_name();
    const auto choose = [](const NamedGoal& goal) { return command::classroom::ChooseLogGoal{&goal}; };
    const Element goals =
        has_goal ? field(tr("Goal"), goal_picker(choice_of(*(*marked)->marking.goal), choose)) : Element();
    const Action copy_link = lazily([&session] { return command::Copy{session.link()}; });
    return {tr("Check my homework"), width,
            column({field(tr("All that your program printed, just as it is"), log),
                    file.empty() ? Element() : abridged(file, 1, Font::caption, Ink::muted), verdict,
                    search_in_hand(model.lab()), goals},
                   {.gap = space::medium}),
            grid({button(tr("Paste"), command::Paste{}, Look::primary),
                  button(tr("Open a file…"), command::ChooseFile{FileKind::boards}),
                  button(tr("Copy a link"), copy_link)}),
            marking_height};
}

DialogView view_of(const dialog::MarkClass& /*state*/, const Session& session, bool is_phone) {
    constexpr float width = 820;
    const ClassMarking& marking = session.get<LabModel>().class_marking();
    const bool has_marks = marking.marks() != nullptr && *marking.marks();
    const Action save = lazily([&marking] { return command::Save{marking.as_csv()}; });
    // Translators: grade the work of a class of students.
    return {tr("Mark a class"), width, marks_view(marking, is_phone),
            grid({button(tr("Add files…"), command::ChooseFile{FileKind::logs},
                         has_marks ? Look::plain : Look::primary),
                  button(tr("Save CSV"), only_if(has_marks, save), has_marks ? Look::primary : Look::plain),
                  button(tr("Clear"), only_if(!marking.is_empty(), command::classroom::ClearClass{}))}),
            marking_height};
}

DialogView view_of(const dialog::OneOfClass& /*state*/, const Session& session) {
    constexpr float width = 640;
    const MarkedLog* const log = session.get<LabModel>().log_on_show();
    if (log == nullptr) return {tr("One log"), width, muted(tr("Marking…")), {}, marking_height};
    return {printable(log->file),
            width,
            column({verdict_view(*log, false), caption(conventions_text(log->assignment.method))}),
            {},
            marking_height};
}

}  // namespace tilewise::ui
