#include "game/storage/visit_table.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <optional>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/model/core/calendar.h"
#include "game/storage/csv_text.h"
#include "solver/support/numbers.h"

namespace tilewise {
namespace {

struct LogColumn {
    std::string_view name;
    std::optional<Tally> tally;  ///< nothing for the date
};

constexpr std::array log_columns{LogColumn{"date", std::nullopt}, LogColumn{"visits", Tally::visit},
                                 LogColumn{"games", Tally::game}, LogColumn{"solved", Tally::solved},
                                 LogColumn{"shown", Tally::shown}};

/// What each cell of a row holds: null in the staff's own columns.
using LogHeading = std::vector<const LogColumn*>;

LogHeading usual_log_heading() {
    LogHeading heading;
    for (const LogColumn& column : log_columns) heading.push_back(&column);
    return heading;
}

LogHeading as_log_heading(const CsvRow& row) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    LogHeading heading;
    for (const CsvCell& cell : row) {
        const LogColumn* named = nullptr;
        for (const LogColumn& column : log_columns) {
            if (std::ranges::equal(cell.text, column.name, {}, lower, lower)) named = &column;
        }
        heading.push_back(named);
    }
    return heading;
}

bool names_each_column_once(const LogHeading& heading) {
    return std::ranges::all_of(
        log_columns, [&](const LogColumn& column) { return std::ranges::count(heading, &column) == 1; });
}

/// Nothing for "1,234", "1.234" or a formula, whose meaning depends on the spreadsheet.
std::optional<std::uint64_t> count_in_cell(const CsvCell& cell) {
    if (cell.text.empty()) return 0;
    constexpr std::uint64_t most_that_a_spreadsheet_keeps = 999'999'999'999'999;
    const Expected<std::uint64_t> count =
        number_from<std::uint64_t>(0, most_that_a_spreadsheet_keeps)(cell.text);
    if (!count) return std::nullopt;
    return *count;
}

/// The three numbers of a date with - / or . between them, less any time of midnight after it.
std::optional<std::array<int, 3>> numbers_of_date(std::string_view text) {
    const std::size_t time = std::min(text.find_first_of(" T"), text.size());
    if (text.find_first_not_of(" T0:", time) != std::string_view::npos) return std::nullopt;
    text = text.substr(0, time);
    std::array<int, 3> numbers{};
    for (int& number : numbers) {
        const std::size_t end = std::min(text.find_first_of("-/."), text.size());
        const Expected<int> read = number_from(0, 9999)(text.substr(0, end));
        if (!read) return std::nullopt;
        number = *read;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    if (!text.empty()) return std::nullopt;
    return numbers;
}

/// 01/02/2026 is never certain, nor is a year of two digits.
bool is_certainly_the_day(std::string_view text, int days_since_1970) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days_since_1970))};
    const int year = static_cast<int>(date.year());
    const auto month = static_cast<int>(static_cast<unsigned>(date.month()));
    const auto day = static_cast<int>(static_cast<unsigned>(date.day()));
    const auto numbers = numbers_of_date(text);
    if (numbers == std::array{year, month, day}) return true;
    const bool has_one_reading = day > 12 || day == month;
    return has_one_reading &&
           (numbers == std::array{day, month, year} || numbers == std::array{month, day, year});
}

bool is_row_of_day(const CsvRow& row, const LogHeading& heading, int day) {
    // A separator in a note, left unquoted, moves the cells that come after it.
    const bool may_be_shifted = row.size() > heading.size();
    bool is_after_a_note = false;
    for (std::size_t index = 0; index < heading.size(); ++index) {
        const LogColumn* column = heading[index];
        if (column == nullptr) {
            is_after_a_note = true;
            continue;
        }
        if (index >= row.size() || (may_be_shifted && is_after_a_note)) return false;
        const bool fits = column->tally ? count_in_cell(row[index]).has_value()
                                        : is_certainly_the_day(row[index].text, day);
        if (!fits) return false;
    }
    return true;
}

/// An empty row, or a date and four counts with no further number, which might be one of the four.
bool needs_no_heading(const CsvRow& row) {
    const auto is_empty = [](const CsvCell& cell) { return cell.text.empty(); };
    const auto is_count = [](const CsvCell& cell) { return !cell.text.empty() && count_in_cell(cell); };
    if (std::ranges::all_of(row, is_empty)) return true;
    if (row.size() < log_columns.size() || !numbers_of_date(row.front().text)) return false;
    const auto notes = row.begin() + std::ssize(log_columns);
    return std::all_of(row.begin() + 1, notes, is_count) && std::none_of(notes, row.end(), is_count);
}

/// The rows from the last heading on, as one separator splits them.
struct LogSection {
    CsvTable table;
    std::optional<std::size_t> heading_position;
    LogHeading heading;  ///< empty if the columns cannot be told
    std::size_t cells_in_file = 0;
};

LogSection last_log_section(std::string_view text, char separator) {
    LogSection section{.table = split_csv(text, separator)};
    std::vector<CsvRow> rows;
    for (CsvRow& row : section.table.rows) {
        section.cells_in_file += row.size();
        const LogHeading heading = as_log_heading(row);
        const auto names = std::ssize(heading) - std::ranges::count(heading, nullptr);
        if (names < 2) {
            rows.push_back(std::move(row));
            continue;
        }
        rows.clear();
        section.heading_position = row.front().position;
        section.heading = names_each_column_once(heading) ? heading : LogHeading();
    }
    const bool has_dates =
        std::ranges::any_of(rows, [](const CsvRow& row) { return !row.front().text.empty(); });
    if (!section.heading_position && has_dates && std::ranges::all_of(rows, needs_no_heading))
        section.heading = usual_log_heading();
    section.table.rows = std::move(rows);
    return section;
}

/// The separator is that of the last heading, or else the commonest.
LogSection last_log_section(std::string_view text) {
    const auto evidence = [](const LogSection& section) {
        return std::pair(section.heading_position, section.cells_in_file);
    };
    LogSection best = last_log_section(text, ',');
    for (const char separator : {';', '\t', '|'}) {
        LogSection other = last_log_section(text, separator);
        if (evidence(other) > evidence(best)) best = std::move(other);
    }
    return best;
}

void append_log_row(AsciiView& log, const CsvTable& table, const std::vector<std::string>& cells) {
    const std::string& text = log.text();
    if (!text.empty() && !text.ends_with('\n') && !text.ends_with('\r')) log.append(table.line_end);
    log.append(fmt::format("{}{}", fmt::join(cells, std::string(1, table.separator)), table.line_end));
}

void append_log_heading(AsciiView& log, const CsvTable& table) {
    std::vector<std::string> names;
    names.reserve(log_columns.size());
    for (const LogColumn& column : log_columns) names.emplace_back(column.name);
    append_log_row(log, table, names);
}

std::string new_log_cell(const LogColumn* column, int day, const DayCounts& counts) {
    if (column == nullptr) return "";
    if (!column->tally) return date_text(day);
    const auto count = counts.find(*column->tally);
    return std::to_string(count == counts.end() ? 0 : count->second);
}

void add_to_log_row(AsciiView& log, const CsvRow& row, const LogHeading& heading, const DayCounts& counts) {
    // From the right, so that a number that grows longer moves no cell that is still to be changed.
    for (std::ptrdiff_t index = std::ssize(heading) - 1; index >= 0; --index) {
        const LogColumn* column = heading[index];
        if (column == nullptr || !column->tally || !counts.contains(*column->tally)) continue;
        const CsvCell& cell = row[index];
        const std::uint64_t sum = count_in_cell(cell).value_or(0) + counts.at(*column->tally);
        log.replace(cell.position, cell.text.size(), std::to_string(sum));
    }
}

Expected<void> add_day_to_log(AsciiView& log, int day, const DayCounts& counts) {
    LogSection section = last_log_section(log.text());
    if (section.table.ends_inside_quotes) return failure("it has a quote that is never closed");
    if (section.heading.empty()) {
        append_log_heading(log, section.table);
        section.heading = usual_log_heading();
        section.table.rows.clear();
    }
    const std::vector<CsvRow>& rows = section.table.rows;
    const auto row = std::find_if(rows.rbegin(), rows.rend(), [&](const CsvRow& each) {
        return is_row_of_day(each, section.heading, day);
    });
    if (row != rows.rend()) {
        add_to_log_row(log, *row, section.heading, counts);
        return {};
    }
    std::vector<std::string> cells;
    cells.reserve(section.heading.size());
    for (const LogColumn* column : section.heading) cells.push_back(new_log_cell(column, day, counts));
    append_log_row(log, section.table, cells);
    return {};
}

std::optional<int> day_of(int year, int month, int day) {
    const Expected<int> read = read_date(fmt::format("{:04}-{:02}-{:02}", year, month, day));
    return read ? std::optional(*read) : std::nullopt;
}

/// Which of a date's first two numbers is the day, where any of the dates shows it.
std::optional<int> place_of_the_day(const std::vector<std::array<int, 3>>& dates) {
    constexpr int months = 12;
    for (const auto& [first, second, year] : dates) {
        if (year > 31 && std::max(first, second) > months) return first > months ? 0 : 1;
    }
    return std::nullopt;
}

int read_log_section(const LogSection& section, CountsByDay& counts) {
    std::vector<std::array<int, 3>> dates;
    std::vector<std::optional<DayCounts>> rows;
    for (const CsvRow& row : section.table.rows) {
        std::optional<std::array<int, 3>> date;
        std::optional<DayCounts> own(std::in_place);
        for (std::size_t index = 0; index < std::min(row.size(), section.heading.size()); ++index) {
            const LogColumn* const column = section.heading[index];
            if (column != nullptr && !column->tally) date = numbers_of_date(row[index].text);
            if (column == nullptr || !column->tally) continue;
            const std::optional<std::uint64_t> count = count_in_cell(row[index]);
            if (!count) own.reset();
            if (own) (*own)[*column->tally] = *count;
        }
        if (!date) continue;
        dates.push_back(*date);
        rows.push_back(own);
    }
    const std::optional<int> place = place_of_the_day(dates);
    int unread = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::array<int, 3>& date = dates[row];
        std::optional<int> day;
        if (date[0] > 999) day = day_of(date[0], date[1], date[2]);
        if (date[2] > 999 && (place || date[0] == date[1]))
            day = day_of(date[2], date.at(1 - place.value_or(0)), date.at(place.value_or(0)));
        if (!day || !rows[row]) {
            ++unread;
            continue;
        }
        for (const auto& [tally, count] : *rows[row]) counts[*day][tally] += count;
    }
    return unread;
}

/// A spreadsheet's other text formats: XML or HTML, JSON or RTF, and PDF.
bool is_another_format(std::string_view text) {
    return text.starts_with('<') || text.starts_with('{') || text.starts_with("%PDF");
}

}  // namespace

Expected<std::string> with_counts_added(std::string log, const CountsByDay& counts) {
    std::optional<AsciiView> view = AsciiView::of(std::move(log));
    if (!view || is_another_format(view->text())) return failure("it is not CSV text");
    for (const auto& [day, day_counts] : counts) {
        const Expected<void> added = add_day_to_log(*view, day, day_counts);
        if (!added) return tl::unexpected(added.error());
    }
    return view->bytes();
}

Expected<int> read_counts(std::string log, CountsByDay& counts) {
    const std::optional<AsciiView> view = AsciiView::of(std::move(log));
    if (!view || is_another_format(view->text())) return failure("it is not CSV text");
    int unread = 0;
    for (std::string_view text = view->text(); !text.empty();) {
        const LogSection section = last_log_section(text);
        const auto has_a_date = [](const CsvRow& row) {
            return numbers_of_date(row.front().text).has_value();
        };
        unread += section.heading.empty()
                      ? static_cast<int>(std::ranges::count_if(section.table.rows, has_a_date))
                      : read_log_section(section, counts);
        // A heading's place is that of its first cell's text, which may follow a quote.
        const std::size_t line_end = text.find_last_of("\r\n", section.heading_position.value_or(0));
        text = text.substr(0, section.heading_position && line_end != std::string_view::npos ? line_end : 0);
    }
    return unread;
}

}  // namespace tilewise
