#pragma once

#include <span>

#include "solver/analysis/marking/key.h"
#include "solver/analysis/marking/verdict.h"
#include "solver/support/sheet.h"

/// The logs of a whole class.
namespace tilewise {

/// One file, marked.
struct MarkedLog {
    std::string file;
    std::optional<int> exercise;
    Assignment assignment;  ///< that it was marked against
    Marking marking;
};

struct MarkingScheme {
    Assignment assignment;
    /// If there is one, each log is marked against the exercise that it starts from.
    std::vector<KeyExercise> key;
    std::optional<Size> size;         ///< of the boards, if nothing else tells it
    std::optional<Size> likely_size;  ///< where the log leaves a doubt
    bool is_brief = false;            ///< see mark_log()
};

/// Whatever goes wrong with a file makes only its own marking unclear.
MarkedLog mark_file(std::string name, const Expected<std::string>& bytes, const MarkingScheme& scheme,
                    const SearchContext& context);

/// Whether a file in a folder of logs is hidden, or a page of the worksheets.
bool is_no_log(const std::filesystem::path& file);
/// Whether it is the CSV of an earlier marking.
bool is_a_table_of_marks(std::string_view bytes);

/// Names as people sort them: s2 comes before s10.
struct InNameOrder {
    bool operator()(std::string_view one, std::string_view other) const;
};

/// The numbers of the exercises that no log starts from.
std::vector<int> not_handed_in(std::span<const MarkedLog> marks, std::span<const KeyExercise> key);

/// "blank counted", "wrong h". Programs get the id, "blank-counted".
std::string diagnosis_text(const Marking& marking, bool for_programs = false);

/// A row for each file, and then for each exercise that is missing. For programs it has a column of details,
/// which alone is in the language in use.
Sheet marks_sheet(std::span<const MarkedLog> marks, std::span<const int> missing, bool for_programs);

}  // namespace tilewise
