#include "game/storage/visit_log.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <fstream>
#include <map>
#include <mutex>
#include <sstream>

#include <fmt/ranges.h>
#include <glib.h>

#include "game/model/core/calendar.h"
#include "solver/support/owned.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

using DayCounts = std::array<std::uint64_t, 4>;

/// Rows are kept as text, so that nothing is lost from a file that a spreadsheet has saved its own way.
void add_to_rows(std::deque<std::string>& rows, int day, DayCounts counts) {
    const std::string start = date_text(day) + ",";
    const auto row =
        std::ranges::find_if(rows, [&](const std::string& each) { return each.starts_with(start); });
    std::istringstream cells(row == rows.end() ? "" : row->substr(start.size()));
    for (std::uint64_t& count : counts) {
        std::uint64_t before = 0;
        (cells >> before).ignore();
        count += before;
    }
    (row == rows.end() ? rows.emplace_back() : *row) = fmt::format("{}{}", start, fmt::join(counts, ","));
}

}  // namespace

struct VisitLog::Ledger {
    std::filesystem::path file;
    std::mutex mutex;  ///< taken only in the background
    std::map<int, DayCounts> unwritten;
    bool has_complained = false;

    void write() {
        std::deque<std::string> rows;
        std::ifstream old(file);
        for (std::string row; std::getline(old, row);) rows.emplace_back(trimmed(row));
        if (!rows.empty()) rows.pop_front();
        for (const auto& [day, counts] : unwritten) add_to_rows(rows, day, counts);
        while (rows.size() > most_days) rows.pop_front();

        const std::string text = fmt::format("date,visits,games,solved,shown\n{}\n", fmt::join(rows, "\n"));
        g_mkdir_with_parents(file.parent_path().c_str(), 0755);
        GError* fault = nullptr;
        g_file_set_contents(file.c_str(), text.data(), std::ssize(text), &fault);
        const Owned<GError, g_error_free> error(fault);
        if (!error) unwritten.clear();
        if (error && !has_complained)
            std::fprintf(stderr, "tilewise: the log is not being kept: %s\n", error->message);
        has_complained = error != nullptr;
        if (unwritten.size() > most_days) unwritten.erase(unwritten.begin());
    }
};

VisitLog::VisitLog(Executor& executor, std::filesystem::path file)
    : executor_(executor), ledger_(std::make_shared<Ledger>()) {
    ledger_->file = std::move(file);
}

void VisitLog::count(Tally tally, int day) {
    const auto work = [ledger = ledger_, tally, day] {
        const std::scoped_lock lock(ledger->mutex);
        ++ledger->unwritten[day].at(static_cast<std::size_t>(tally));
        ledger->write();
    };
    executor_.start(work, {});
}

}  // namespace tilewise
