#pragma once

#include <filesystem>

#include "game/model/kiosk/history.h"

namespace tilewise {

/// One of the CSV files in which a kiosk used to count: a row for each day, or a row for each visit of a
/// month.
struct OldKioskLog {
    std::vector<std::pair<int, VisitCounts>> days;
    std::vector<VisitRecord> visits;
    std::string faults;  ///< a sentence that names what could not be read; empty if all could
};

/// In those files and in the store, this follows each picture of a visit. No file's name holds it.
inline constexpr char after_a_picture = '/';
std::vector<std::string> pictures_in(const std::string& text);

/// The log itself, its continuation and its months: those that are there.
std::vector<std::filesystem::path> old_files_of(const std::filesystem::path& log);

/// Reads it however a spreadsheet has saved it.
OldKioskLog read_old_log(const std::filesystem::path& log, const std::filesystem::path& file);

}  // namespace tilewise
