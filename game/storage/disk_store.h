#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <thread>

#include "game/model/saving/store.h"

namespace tilewise {

class Database;

/// Keeps the player's data in a folder's database, on a thread of its own, and copes with its faults.
/// What cannot be written is held in memory and tried again.
class DiskStore final : public Store {
public:
    /// Reads what a launch needs. `on_notice` is called on any thread, to wake the window.
    explicit DiskStore(const std::filesystem::path& folder, std::function<void()> on_notice = [] {});
    /// Writes what is waiting.
    ~DiskStore() override;

    Saved take_found() override { return std::exchange(found_, {}); }
    void save(const Saved& changes) override;
    bool is_saving() const override { return is_saving_; }
    std::optional<std::string> take_notice() override;
    std::vector<Record> read_records() override;
    std::vector<FinishedGame> read_games(std::optional<std::int64_t> id) override;

    /// Writes what is waiting, on the caller's thread.
    void flush();

private:
    /// Connects if need be, runs `work`, and deals with any fault. Returns whether there was none.
    bool attempt(std::unique_ptr<Database>& database, const std::function<void(Database&)>& work);
    /// On a connection of its own, so that a long read holds up no write.
    void read(const std::function<void(Database&)>& work);
    void set_aside(std::unique_ptr<Database>& database);
    void stop_saving(const std::string& cause);
    void tell(std::string notice);
    void write_as_changes_come(const std::stop_token& stop);

    std::filesystem::path file_;
    std::function<void()> on_notice_;
    std::int64_t run_;
    Saved found_;
    std::atomic<bool> is_saving_ = true;

    std::mutex writing_;  ///< held across the disk, so never taken by the window
    std::unique_ptr<Database> writer_;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    Saved waiting_;
    Saved of_this_run_;  ///< to write again if the file is replaced
    std::deque<std::string> notices_;

    std::jthread thread_;
};

}  // namespace tilewise
