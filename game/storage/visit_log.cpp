#include "game/storage/visit_log.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

#include "game/storage/visit_table.h"
#include "solver/support/files.h"

namespace tilewise {
namespace {

/// Keeps two kiosks from changing one log at once. It is a folder, since only one of them can make that.
class LogLock {
public:
    explicit LogLock(const std::filesystem::path& log) {
        std::error_code error;
        const std::filesystem::path target = std::filesystem::weakly_canonical(log, error);
        if (error) return;
        folder_ = target;
        folder_ += ".lock";
        constexpr int most_tries = 200;
        for (int tries = 0; tries < most_tries; ++tries) {
            is_held_ = std::filesystem::create_directory(folder_, error);
            is_busy_ = !is_held_ && (!error || error == std::errc::file_exists);
            if (!is_busy_) return;
            remove_if_abandoned();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    }
    LogLock(const LogLock&) = delete;
    LogLock& operator=(const LogLock&) = delete;
    ~LogLock() {
        std::error_code ignored;
        if (is_held_) std::filesystem::remove(folder_, ignored);
    }

    /// False too if no lock can be made there: writing the log will then give the cause.
    bool is_busy() const { return is_busy_; }

private:
    /// As it is by a power cut in the middle of a write.
    void remove_if_abandoned() const {
        std::error_code error;
        const auto made = std::filesystem::last_write_time(folder_, error);
        if (error || !std::filesystem::is_directory(folder_, error)) return;
        const auto age = std::chrono::abs(std::filesystem::file_time_type::clock::now() - made);
        if (age > std::chrono::seconds(30)) std::filesystem::remove(folder_, error);
    }

    std::filesystem::path folder_;
    bool is_held_ = false;
    bool is_busy_ = false;
};

struct LogFault {
    enum class Kind { out_of_reach, not_a_log };

    Kind kind;
    std::string cause;
};

template <typename T>
using LogOutcome = tl::expected<T, LogFault>;

tl::unexpected<LogFault> log_out_of_reach(std::string cause) {
    return tl::unexpected(LogFault{LogFault::Kind::out_of_reach, std::move(cause)});
}

tl::unexpected<LogFault> not_a_log(std::string cause) {
    return tl::unexpected(LogFault{LogFault::Kind::not_a_log, std::move(cause)});
}

/// Empty only if the file is empty, or certainly not there.
LogOutcome<std::string> bytes_of_log(const std::filesystem::path& file) {
    constexpr std::uintmax_t most_bytes = 8'000'000;  // 900 years of rows
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory) return std::string();
    if (error) return log_out_of_reach("it cannot be read: " + error.message());
    if (size > most_bytes) return not_a_log("it is too large");
    std::string bytes(static_cast<std::size_t>(size), '\0');
    std::ifstream stream(file, std::ios::binary);
    stream.read(bytes.data(), std::ssize(bytes));
    if (!stream) return log_out_of_reach("it cannot be read");
    if (stream.peek() != std::ifstream::traits_type::eof()) return log_out_of_reach("it is being written");
    return bytes;
}

LogOutcome<void> add_to_log_file(const std::filesystem::path& file, const CountsByDay& counts) {
    std::error_code error;
    if (std::filesystem::is_other(file, error)) return log_out_of_reach("it is a device or a pipe");
    std::filesystem::create_directories(file.parent_path(), error);  // if this fails, so does the rest
    const LogLock lock(file);
    if (lock.is_busy()) return log_out_of_reach("another kiosk has locked it");
    LogOutcome<std::string> before = bytes_of_log(file);
    if (!before) return tl::unexpected(before.error());
    const Expected<std::string> after = with_counts_added(std::move(*before), counts);
    if (!after) return not_a_log(after.error());
    const Expected<void> written = write_file(file, *after);
    if (!written) return log_out_of_reach(written.error());
    return {};
}

}  // namespace

class VisitLog::Writer {
public:
    enum class Chance { one_of_many, last };

    explicit Writer(std::filesystem::path file) : file_(std::move(file)) {}

    void add(const CountsByDay& counts) {
        const std::scoped_lock lock(counts_mutex_);
        for (const auto& [day, day_counts] : counts) {
            for (const auto& [tally, count] : day_counts) waiting_[day][tally] += count;
        }
    }

    /// Whether a write must be started: there are counts, and no write is yet on its way to take them.
    bool claim_write() {
        const std::scoped_lock lock(counts_mutex_);
        if (waiting_.empty() || is_write_due_) return false;
        is_write_due_ = true;
        return true;
    }

    void write(Chance chance) {
        const std::scoped_lock lock(file_mutex_);
        const CountsByDay counts = take_waiting();
        if (counts.empty() || write_somewhere(counts, chance)) return;
        if (chance == Chance::last) {
            say_lost(counts);
        } else {
            add(counts);
        }
    }

private:
    CountsByDay take_waiting() {
        const std::scoped_lock lock(counts_mutex_);
        is_write_due_ = false;
        return std::exchange(waiting_, {});
    }

    bool write_somewhere(const CountsByDay& counts, Chance chance) {
        const LogOutcome<void> added = add_to_log_file(file_, counts);
        if (added) {
            said_.clear();
            return true;
        }
        const auto& [kind, cause] = added.error();
        const bool is_hopeless = kind == LogFault::Kind::not_a_log || chance == Chance::last;
        std::error_code ignored;
        if (is_hopeless && !std::filesystem::is_other(file_, ignored)) {
            const auto beside = file_.parent_path() / (file_.stem().string() + "-continued.csv");
            if (add_to_log_file(beside, counts)) {
                say_once(fmt::format("{}; the counts go to {}", cause, beside.string()));
                return true;
            }
        }
        if (chance != Chance::last) say_once(cause + "; the counts wait in memory");
        return false;
    }

    void say_once(const std::string& news) {
        const bool is_new = said_.insert(news).second;
        if (is_new)
            std::fprintf(stderr, "tilewise: the log %s is left as it is: %s\n", file_.string().c_str(),
                         news.c_str());
    }

    /// The journal is then the only place that has them.
    void say_lost(const CountsByDay& counts) const {
        std::fprintf(stderr, "tilewise: these counts could not be added to the log %s:\n%s",
                     file_.string().c_str(), with_counts_added("", counts).value_or("").c_str());
    }

    std::filesystem::path file_;

    std::mutex counts_mutex_;  ///< never held while the disk is used, since the window takes it
    CountsByDay waiting_;
    bool is_write_due_ = false;

    std::mutex file_mutex_;
    std::set<std::string> said_;  ///< since the log was last written
};

VisitLog::VisitLog(Executor& executor, const std::filesystem::path& file)
    : executor_(executor), writer_(std::make_shared<Writer>(file)) {}

VisitLog::~VisitLog() {
    writer_->write(Writer::Chance::last);
}

void VisitLog::count(Tally tally, int day) {
    writer_->add({{day, {{tally, 1}}}});
    write_in_background();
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

}  // namespace tilewise
