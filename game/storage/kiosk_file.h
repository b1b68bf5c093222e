#pragma once

#include <filesystem>
#include <mutex>

#include "game/model/kiosk/history.h"

namespace tilewise {

class Connection;

/// A kiosk's store, as one SQLite file that other kiosks may share. Each use opens it for one transaction.
/// While it is out of reach, or is not ours, it is left alone, and visits wait in a spare file in the state
/// folder.
class KioskFile final : public KioskStore {
public:
    /// `log` is the setting: empty, or where the old CSV files are, with the store beside them.
    KioskFile(const std::filesystem::path& state_folder, const std::filesystem::path& log);

    void note(const VisitRecord& visit) override;
    KioskHistory read_history() override;
    Expected<void> change_lock(const std::function<void(StaffLock&)>& change) override;

    /// Whether catch_up() has work. It never waits.
    bool is_behind() const;
    /// For when the file may have been replaced by one that lacks our visits.
    void look_again();
    /// Takes in the old files, and writes the visits that were noted. Fails if they can be written nowhere.
    Expected<void> catch_up();

private:
    Expected<void> use(const std::filesystem::path& file, const std::function<void(Connection&)>& work) const;
    void take_in_old_files(Connection& database) const;

    std::filesystem::path log_;
    std::filesystem::path file_;
    std::filesystem::path spare_;

    std::mutex disk_mutex_;
    bool has_old_files_ = false;
    std::vector<VisitRecord> written_;  ///< in this run, the latest last
    std::string fault_;                 ///< the last that standard error was told of

    mutable std::mutex mutex_;  ///< never held while the disk is used, since the window takes it
    std::map<std::int64_t, VisitRecord> waiting_;
    bool has_begun_ = false;
};

}  // namespace tilewise
