#include "game/storage/visit_rows.h"

#include <sstream>

#include <fmt/ranges.h>

#include "game/storage/csv_text.h"
#include "solver/support/numbers.h"
#include "solver/support/sheet.h"

namespace tilewise {
namespace {

/// These files are the kiosk's own, so one that a spreadsheet has changed is left alone.
constexpr std::string_view visits_heading = "date,hour,seconds,language,alone,hinted,shown,pictures";
/// No file's name holds it.
constexpr char after_a_picture = '/';

std::optional<VisitRecord> visit_in(const CsvRow& row, const std::string& bytes) {
    constexpr std::size_t columns = 8;
    if (row.size() != columns) return std::nullopt;
    const Expected<int> day = read_date(row[0].text);
    if (!day) return std::nullopt;
    const auto words = [&](const CsvCell& cell) {
        return from_csv_field(bytes.substr(cell.position, cell.text.size()));
    };
    VisitRecord visit{.day = *day, .language = words(row[3])};
    for (const auto& [column, part] : {std::pair(1, &visit.hour),
                                       {2, &visit.seconds},
                                       {4, &visit.alone},
                                       {5, &visit.hinted},
                                       {6, &visit.shown}}) {
        const Expected<int> number = number_from(0, 1'000'000)(row[column].text);
        if (!number) return std::nullopt;
        *part = *number;
    }
    std::istringstream names(words(row[7]));
    for (std::string name; std::getline(names, name, after_a_picture);) visit.pictures.push_back(name);
    return visit;
}

}  // namespace

Expected<std::string> with_visits_added(std::string file, const std::vector<VisitRecord>& visits) {
    if (file.empty()) file = fmt::format("{}\n", visits_heading);
    if (!file.starts_with(visits_heading)) return failure("its heading has been changed");
    if (!file.ends_with('\n')) file += '\n';
    Sheet sheet;
    for (const VisitRecord& visit : visits) {
        std::string pictures;
        for (const std::string& picture : visit.pictures) pictures += picture + after_a_picture;
        sheet.rows.push_back({{date_text(visit.day)},
                              count_cell(visit.hour),
                              count_cell(visit.seconds),
                              {visit.language},
                              count_cell(visit.alone),
                              count_cell(visit.hinted),
                              count_cell(visit.shown),
                              {pictures}});
    }
    return file + to_csv(sheet, false);
}

Expected<int> read_visits(std::string file, std::vector<VisitRecord>& visits) {
    if (!file.starts_with(visits_heading)) return failure("its heading has been changed");
    file.erase(0, file.find('\n') + 1);
    int unread = 0;
    for (const CsvRow& row : split_csv(file, ',').rows) {
        const std::optional<VisitRecord> visit = visit_in(row, file);
        if (visit) visits.push_back(*visit);
        if (!visit && row.size() > 1) ++unread;
    }
    return unread;
}

}  // namespace tilewise
