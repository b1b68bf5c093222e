#include "game/storage/visit_log.h"

#include <cstdio>
#include <mutex>
#include <set>

#include "game/storage/log_file.h"
#include "game/storage/visit_rows.h"
#include "game/storage/visit_table.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::string_view continued = "-continued";

/// "kiosk-log-visits-", which a month follows.
std::string start_of_visits_names(const std::filesystem::path& log) {
    return log.stem().string() + "-visits-";
}

std::filesystem::path visits_file(const std::filesystem::path& log, int day) {
    const std::string date = date_text(day);
    return log.parent_path() /
           fmt::format("{}{}.csv", start_of_visits_names(log), date.substr(0, date.rfind('-')));
}

std::filesystem::path continuation_of(const std::filesystem::path& file) {
    return file.parent_path() / fmt::format("{}{}.csv", file.stem().string(), continued);
}

}  // namespace

class VisitLog::Writer {
public:
    enum class Chance { one_of_many, last };

    explicit Writer(std::filesystem::path file) : file_(std::move(file)) {}

    void add(const CountsByDay& counts, const std::vector<VisitRecord>& visits) {
        const std::scoped_lock lock(waiting_mutex_);
        for (const auto& [day, day_counts] : counts) {
            for (const auto& [tally, count] : day_counts) waiting_.days[day][tally] += count;
        }
        waiting_.visits.insert(waiting_.visits.end(), visits.begin(), visits.end());
    }

    /// Whether a write must be started: something is waiting, and no write is yet on its way to take it.
    bool claim_write() {
        const std::scoped_lock lock(waiting_mutex_);
        if ((waiting_.days.empty() && waiting_.visits.empty()) || is_write_due_) return false;
        is_write_due_ = true;
        return true;
    }

    void write(Chance chance) {
        const std::scoped_lock lock(file_mutex_);
        const KioskHistory taken = take_waiting();
        const auto with_counts = [&](std::string bytes) {
            return with_counts_added(std::move(bytes), taken.days);
        };
        if (!taken.days.empty() && !write_somewhere(file_, with_counts, chance)) add(taken.days, {});

        std::map<std::filesystem::path, std::vector<VisitRecord>> months;
        for (const VisitRecord& visit : taken.visits) months[visits_file(file_, visit.day)].push_back(visit);
        for (const auto& month : months) {
            const auto with_visits = [&](std::string bytes) {
                return with_visits_added(std::move(bytes), month.second);
            };
            if (!write_somewhere(month.first, with_visits, chance)) add({}, month.second);
        }
    }

    const std::filesystem::path& file() const { return file_; }

private:
    KioskHistory take_waiting() {
        const std::scoped_lock lock(waiting_mutex_);
        is_write_due_ = false;
        return std::exchange(waiting_, {});
    }

    bool write_somewhere(const std::filesystem::path& file, const Extension& extend, Chance chance) {
        const LogOutcome<void> added = add_to_log_file(file, extend);
        if (added) {
            said_.erase(file);
            return true;
        }
        const auto& [kind, cause] = added.error();
        const bool is_hopeless = kind == LogFault::Kind::not_a_log || chance == Chance::last;
        std::error_code ignored;
        if (is_hopeless && !std::filesystem::is_other(file, ignored) &&
            add_to_log_file(continuation_of(file), extend)) {
            say_once(file, fmt::format("{}; the counts go to {}", cause, continuation_of(file).string()));
            return true;
        }
        if (chance == Chance::last) {
            // The journal is then the only place that has them.
            fmt::print(stderr, "tilewise: these counts could not be added to the log {}:\n{}", file.string(),
                       extend("").value_or(""));
        } else {
            say_once(file, cause + "; the counts wait in memory");
        }
        return false;
    }

    void say_once(const std::filesystem::path& file, const std::string& news) {
        if (said_[file].insert(news).second)
            fmt::print(stderr, "tilewise: the log {} is left as it is: {}\n", file.string(), news);
    }

    std::filesystem::path file_;
    std::mutex waiting_mutex_;  ///< never held while the disk is used, since the window takes it
    KioskHistory waiting_;
    bool is_write_due_ = false;
    std::mutex file_mutex_;
    std::map<std::filesystem::path, std::set<std::string>> said_;  ///< since each file was last written
};

VisitLog::VisitLog(Executor& executor, const std::filesystem::path& file)
    : executor_(executor), writer_(std::make_shared<Writer>(file)) {}

VisitLog::~VisitLog() {
    writer_->write(Writer::Chance::last);
}

void VisitLog::count(Tally tally, int day) {
    writer_->add({{day, {{tally, 1}}}}, {});
    write_in_background();
}

void VisitLog::note(const VisitRecord& visit) {
    writer_->add({}, {visit});
    write_in_background();
}

std::function<KioskHistory()> VisitLog::reader() const {
    return [writer = writer_] {
        writer->write(Writer::Chance::one_of_many);
        return read_history(writer->file());
    };
}

void VisitLog::update(WallTime now) {
    // The clock may also be put back.
    if (std::abs(now.seconds - last_try_.seconds) < seconds_between_tries) return;
    last_try_ = now;
    write_in_background();
}

void VisitLog::write_in_background() {
    if (!writer_->claim_write()) return;
    executor_.start([writer = writer_] { writer->write(Writer::Chance::one_of_many); }, {});
}

KioskHistory read_history(const std::filesystem::path& log) {
    KioskHistory history;
    const auto read = [&](const std::filesystem::path& file, const auto& take) {
        LogOutcome<std::string> bytes = bytes_of_log(file);
        const Expected<int> unread = bytes ? take(std::move(*bytes)) : tl::unexpected(bytes.error().cause);
        const std::string name = file.filename().string();
        if (!unread) history.gaps.push_back(fmt::format("{} is left out: {}.", name, unread.error()));
        if (unread && *unread > 0)
            history.gaps.push_back(fmt::format("Left out of {}, for an unclear date or count: {}.", name,
                                               count_of(*unread, "row")));
    };
    for (const std::filesystem::path& file : {log, continuation_of(log)})
        read(file, [&](std::string bytes) { return read_counts(std::move(bytes), history.days); });
    std::error_code error;
    for (std::filesystem::directory_iterator each(std::filesystem::absolute(log).parent_path(), error), end;
         each != end; each.increment(error)) {
        if (each->path().filename().string().starts_with(start_of_visits_names(log)) &&
            each->path().extension() == ".csv")
            read(each->path(),
                 [&](std::string bytes) { return read_visits(std::move(bytes), history.visits); });
    }
    return history;
}

}  // namespace tilewise
