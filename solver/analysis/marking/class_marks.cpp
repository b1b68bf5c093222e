#include "solver/analysis/marking/class_marks.h"

#include <new>

#include "solver/analysis/classroom/worksheet_pages.h"
#include "solver/analysis/marking/letters.h"
#include "solver/analysis/marking/readings.h"
#include "solver/support/language/language.h"

namespace tilewise {
namespace {

Marking marking_of(MarkedLog& mark, const std::string& bytes, const MarkingScheme& scheme,
                   const SearchContext& context) {
    std::optional<Size> size = mark.assignment.start ? mark.assignment.start->size() : scheme.size;
    if (!scheme.key.empty()) size = scheme.key.front().start.size();
    const Expected<Log> log = read_log(bytes, size, scheme.likely_size);
    if (!log) return Marking::unclear(log.error());
    if (!scheme.key.empty() && !log->sightings.empty()) {
        const Board& start = start_in(*log);
        const auto exercise = std::ranges::find(scheme.key, start, &KeyExercise::start);
        if (exercise == scheme.key.end())
            // Translators: "it" is a student's log.
            return {.message = tr("it starts from {board}, which is none of the exercises",
                                  {{"board", to_text(start)}}),
                    .start = start};
        mark.exercise = exercise->number;
        Method method = exercise->method;
        for (const SearchOption& option : search_options()) {
            if (option.group == SearchOption::Group::resource && !option.is_ever_stated())
                option.copy(mark.assignment.method, method);
        }
        mark.assignment = {
            method, start, GoalChoice(exercise->goal), true, mark.assignment.notation, mark.assignment.group};
    }
    return mark_log(*log, mark.assignment, context, scheme.is_brief);
}

/// A spreadsheet would take a name such as 0012 or 3-4 for a number or a date.
Sheet::Cell file_cell(const std::string& file) {
    const bool looks_like_number = file.find_first_not_of("0123456789 .,:/-+%eE") == std::string::npos;
    return {looks_like_number ? "./" + file : printable(file)};
}

std::vector<Sheet::Cell> cells_of(const MarkedLog& mark, bool for_programs) {
    const InEnglish english(for_programs);
    const auto count_or_none = [](std::optional<int> count) {
        return count ? count_cell(*count) : Sheet::Cell();
    };
    return {file_cell(mark.file),
            count_or_none(mark.exercise),
            {label_of(grade_of(mark.marking))},
            count_or_none(mark.marking.first_wrong_step()),
            {diagnosis_text(mark.marking, for_programs)}};
}

/// With each number made as wide as any other.
std::string as_sorted(std::string_view name) {
    std::string padded;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = logs::end_of(name, at, logs::is_digit);
        padded += end > at ? fmt::format("{:0>20}", name.substr(at, end - at)) : std::string(1, name[at]);
        at = std::max(end, at + 1);
    }
    return padded;
}

}  // namespace

MarkedLog mark_file(std::string name, const Expected<std::string>& bytes, const MarkingScheme& scheme,
                    const SearchContext& context) {
    MarkedLog mark{.file = std::move(name), .assignment = scheme.assignment};
    try {
        mark.marking = bytes ? marking_of(mark, *bytes, scheme, context) : Marking::unclear(bytes.error());
    } catch (const std::bad_alloc&) {
        mark.marking = Marking::unclear(tr("the machine ran out of memory"));
    } catch (const BadEstimate& fault) {
        mark.marking = Marking::unclear(fault.what());
    }
    return mark;
}

bool is_no_log(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    // A second copy is saved as sheets-2.html or sheets (1).html.
    const std::string stem = file.stem().string();
    const std::string first =
        stem.substr(0, stem.find_last_not_of("0123456789 -()") + 1) + file.extension().string();
    return name.starts_with('.') || name == "__MACOSX" || first == name_of(WorksheetFile::sheets) ||
           first == name_of(WorksheetFile::key);
}

bool is_a_table_of_marks(std::string_view bytes) {
    constexpr std::size_t opening = 40;
    const std::string_view headings = bytes.substr(0, opening);
    return logs::mentions(headings, {"File,Exercise,Verdict,", "File;Exercise;Verdict;"});
}

bool InNameOrder::operator()(std::string_view one, std::string_view other) const {
    return std::pair(as_sorted(one), one) < std::pair(as_sorted(other), other);
}

std::vector<int> not_handed_in(std::span<const MarkedLog> marks, std::span<const KeyExercise> key) {
    std::vector<int> missing;
    for (const KeyExercise& exercise : key) {
        if (std::ranges::count(marks, exercise.number, &MarkedLog::exercise) == 0)
            missing.push_back(exercise.number);
    }
    std::ranges::sort(missing);
    return missing;
}

std::string diagnosis_text(const Marking& marking, bool for_programs) {
    std::vector<std::string> names;
    names.reserve(marking.diagnoses.size());
    for (const Marking::Diagnosis& diagnosis : marking.diagnoses) {
        std::string& name = names.emplace_back(diagnosis.id.text());
        if (!for_programs && name == diagnosis.id.english()) std::ranges::replace(name, '-', ' ');
    }
    if (names.empty() && !marking.wrong_values.empty()) {
        const std::string_view name = marking.wrong_values.front().name;
        // Translators: what is wrong in a log. {name} is g, h or f. Room is tight.
        return name == "length" ? tr("wrong length") : tr("wrong {name}", {{"name", name}});
    }
    // Translators: what is wrong in a log. Room is tight.
    if (names.empty() && marking.has_wrong_moves()) return tr("wrong moves");
    // Translators: of a log that starts from none of the exercises. Room is tight.
    if (marking.start && !marking.goal) return tr("not in the key");
    // Translators: of a solution. Room is tight.
    if (names.empty() && marking.path && marking.path->is_shortest == false) return tr("not shortest");
    return listed_with_or(names);
}

Sheet marks_sheet(std::span<const MarkedLog> marks, std::span<const int> missing, bool for_programs) {
    std::vector<std::vector<Sheet::Cell>> rows;
    for (const MarkedLog& mark : marks) {
        take_turns();
        rows.push_back(cells_of(mark, for_programs));
        if (for_programs)
            rows.back().push_back(
                {verdict_text(mark.marking, mark.assignment.method, mark.assignment.notation)});
    }
    const InEnglish english(for_programs);
    Sheet sheet{{tr("File"), tr("Exercise"), tr("Verdict"), tr("First wrong step"), tr("Diagnosis")},
                std::move(rows)};
    if (for_programs) sheet.headings.emplace_back("Details");
    for (const int exercise : missing) {
        sheet.rows.push_back({{}, count_cell(exercise), {tr("Not handed in")}});
        sheet.rows.back().resize(sheet.headings.size());
    }
    return sheet;
}

}  // namespace tilewise
