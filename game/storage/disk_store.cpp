#include "game/storage/disk_store.h"

#include <algorithm>
#include <iterator>
#include <mutex>

#include "game/storage/save_writer.h"

namespace tilewise {
namespace {

/// A burst of moves becomes one write, and a failing disk is not hammered.
constexpr double seconds_between_writes = 0.1;
constexpr double seconds_between_tries = 2;
/// Folding the log waits for the disk twice, so it is not done at each write.
constexpr double seconds_before_folding = 2;

constexpr SaveFile::Patience lock_patience(2000);

}  // namespace

struct DiskStore::Shared {
    Shared(const std::filesystem::path& folder, std::function<void()> wake)
        : on_news(std::move(wake)), file(folder) {}

    /// Gives the file what was saved, lets `work` use it, and passes on its news.
    void use_file(const std::function<void()>& work) {
        const std::scoped_lock using_file(file_mutex);
        std::unique_lock lock(mutex);
        const std::vector<Changes> taken = std::exchange(queue, {});
        lock.unlock();
        for (const Changes& changes : taken) file.add(changes);
        work();

        SaveFile::News fresh = file.take_news();
        const bool has_records = fresh.records && fresh.records->has_value();
        const bool is_worth_a_frame = fresh.found || has_records || !fresh.notices.empty();
        lock.lock();
        if (fresh.found) news.found = std::move(fresh.found);
        // A later failure does not take back records that were read.
        if (has_records || (fresh.records && !news.records)) news.records = std::move(fresh.records);
        std::ranges::move(fresh.notices, std::back_inserter(news.notices));
        is_saving = file.is_saving();
        has_unfolded_log = file.has_unfolded_log();
        lock.unlock();
        if (is_worth_a_frame) on_news();
    }

    void catch_up(bool folds) {
        use_file([&] {
            file.catch_up(lock_patience);
            if (folds) file.fold_log({});
        });
    }

    bool is_behind() const { return !has_started || !is_saving || !queue.empty() || has_read_games; }

    std::function<void()> on_news;

    std::mutex file_mutex;  ///< held across the disk, so taken by the window only at the end
    SaveFile file;

    std::mutex mutex;
    std::vector<Changes> queue;
    SaveFile::News news;
    bool has_started = false;
    bool has_read_games = false;  ///< which may have taken the queue, or met damage
    bool is_saving = true;
    bool has_unfolded_log = false;
};

DiskStore::DiskStore(const std::filesystem::path& folder, std::function<void()> on_news)
    : shared_(std::make_shared<Shared>(folder, std::move(on_news))) {
    shared_->file.glance();
    shared_->news = shared_->file.take_news();
}

DiskStore::~DiskStore() {
    SaveFile& file = shared_->file;
    shared_->use_file([&] {
        if (file.has_backlog()) file.catch_up(lock_patience);
        if (file.has_unfolded_log()) file.fold_log(lock_patience);
    });
}

void DiskStore::save(Changes changes) {
    const std::scoped_lock lock(shared_->mutex);
    shared_->queue.push_back(std::move(changes));
}

void DiskStore::look_again() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->has_started = false;
}

void DiskStore::update(Executor& executor, double seconds) {
    const auto ended = work_ ? work_->take() : std::nullopt;
    if (ended) work_.reset();
    std::unique_lock lock(shared_->mutex);
    if (ended && !*ended) {
        if (std::exchange(shared_->is_saving, false))
            shared_->news.notices.push_back(
                fmt::format("Tilewise is not saving: {}. You can play on.", ended->error()));
    }
    seconds_to_rest_ -= seconds;
    seconds_unfolded_ = shared_->has_unfolded_log ? seconds_unfolded_ + seconds : 0;
    const bool folds = seconds_unfolded_ >= seconds_before_folding;
    if (work_ || seconds_to_rest_ > 0 || !(folds || shared_->is_behind())) return;
    shared_->has_started = true;
    shared_->has_read_games = false;
    seconds_to_rest_ = shared_->is_saving ? seconds_between_writes : seconds_between_tries;
    if (folds) seconds_unfolded_ = 0;
    lock.unlock();
    work_.emplace(executor).start([shared = shared_, folds](auto&) {
        shared->catch_up(folds);
        return std::monostate();
    });
}

std::optional<double> DiskStore::seconds_to_next_update() const {
    const std::scoped_lock lock(shared_->mutex);
    if (work_) return seconds_between_writes;
    if (shared_->is_behind()) return std::max(0.0, seconds_to_rest_);
    if (!shared_->has_unfolded_log) return std::nullopt;
    return std::max({0.0, seconds_to_rest_, seconds_before_folding - seconds_unfolded_});
}

std::string DiskStore::encode(const Backup& backup) const {
    Opening opening{backup.found};
    for (const SavedGame& game : backup.found.games) opening.stamps[game.id] = game.id;
    SaveWriter writer;
    writer.fill(opening, backup.finished);
    return writer.bytes();
}

Expected<Backup> DiskStore::decode(std::string bytes) const {
    SaveReader reader(bytes);
    if (reader.is_foreign()) return failure("it is not a backup of Tilewise");
    Backup backup{reader.read_opening().found, reader.read_games(std::nullopt)};
    backup.losses = reader.losses().text();
    return backup;
}

bool DiskStore::is_saving() const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->is_saving;
}

std::optional<Found> DiskStore::take_found() {
    const std::scoped_lock lock(shared_->mutex);
    return std::exchange(shared_->news.found, std::nullopt);
}

std::optional<Expected<std::vector<Record>>> DiskStore::take_records() {
    const std::scoped_lock lock(shared_->mutex);
    return std::exchange(shared_->news.records, std::nullopt);
}

std::optional<std::string> DiskStore::take_notice() {
    const std::scoped_lock lock(shared_->mutex);
    std::deque<std::string>& notices = shared_->news.notices;
    if (notices.empty()) return std::nullopt;
    std::string notice = std::move(notices.front());
    notices.pop_front();
    return notice;
}

Expected<std::vector<FinishedGame>> DiskStore::read_games(std::optional<std::int64_t> id) {
    Expected<std::vector<FinishedGame>> games;
    shared_->use_file([&] { games = shared_->file.read_games(id, lock_patience); });
    const std::scoped_lock lock(shared_->mutex);
    shared_->has_read_games = true;
    return games;
}

}  // namespace tilewise
