#include "game/storage/log_file.h"

#include <chrono>
#include <fstream>
#include <thread>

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

tl::unexpected<LogFault> log_out_of_reach(std::string cause) {
    return tl::unexpected(LogFault{LogFault::Kind::out_of_reach, std::move(cause)});
}

tl::unexpected<LogFault> not_a_log(std::string cause) {
    return tl::unexpected(LogFault{LogFault::Kind::not_a_log, std::move(cause)});
}

}  // namespace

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

LogOutcome<void> add_to_log_file(const std::filesystem::path& file, const Extension& extend) {
    std::error_code error;
    if (std::filesystem::is_other(file, error)) return log_out_of_reach("it is a device or a pipe");
    std::filesystem::create_directories(file.parent_path(), error);  // if this fails, so does the rest
    const LogLock lock(file);
    if (lock.is_busy()) return log_out_of_reach("another kiosk has locked it");
    LogOutcome<std::string> before = bytes_of_log(file);
    if (!before) return tl::unexpected(before.error());
    const Expected<std::string> after = extend(std::move(*before));
    if (!after) return not_a_log(after.error());
    const Expected<void> written = write_file(file, *after);
    if (!written) return log_out_of_reach(written.error());
    return {};
}

}  // namespace tilewise
