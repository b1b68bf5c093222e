#include "game/model/saving/backups.h"

#include <stdexcept>

#include "solver/support/words.h"

namespace tilewise {
namespace {

std::string restored_text(const Autosave::Gains& gains) {
    std::vector<std::string> parts;
    if (gains.finished > 0) parts.push_back(count_of(gains.finished, "finished game"));
    if (gains.unfinished > 0) parts.push_back(count_of(gains.unfinished, "unfinished game"));
    if (gains.lessons > 0) parts.push_back("progress in " + count_of(gains.lessons, "lesson"));
    if (gains.settings > 0) parts.push_back(count_of(gains.settings, "setting"));
    std::string text = parts.empty() ? "The backup holds nothing new." : "Restored " + listed(parts) + ".";
    if (gains.without_room > 0)
        text += fmt::format(" There was no room for {} more, as only {} are kept.", gains.without_room,
                            count_of(most_left_games, "unfinished game"));
    return text;
}

}  // namespace

Export Backups::backup(int today) const {
    const auto content = [store = store_, found = autosave_.all_but_records()] {
        if (!found) throw std::runtime_error("your saved data has not been read");
        Expected<std::vector<FinishedGame>> finished = store->read_games(std::nullopt);
        if (!finished) throw std::runtime_error("your games could not be read, as " + finished.error());
        return store->encode({*found, std::move(*finished)});
    };
    return {fmt::format("tilewise-backup-{}.db", date_text(today)), content};
}

void Backups::restore(const std::filesystem::path& file) {
    name_ = file.filename().string();
    reading_.start([files = files_, store = store_, file](auto&) {
        return files->read(file, most_bytes).and_then([&](std::string bytes) {
            return store->decode(std::move(bytes));
        });
    });
}

std::optional<std::string> Backups::update() {
    std::optional<Expected<Backup>> read = reading_.take();
    if (!read) return std::nullopt;
    if (!*read) return fmt::format("Nothing was restored from {}: {}.", name_, read->error());
    const std::string losses = (*read)->losses;
    const std::optional<Autosave::Gains> gains = autosave_.merge(std::move(**read));
    if (!gains) return "Nothing was restored, because your own saved data has not been read.";
    return restored_text(*gains) +
           (losses.empty() ? "" : fmt::format(" The file is damaged, which cost {}.", losses));
}

}  // namespace tilewise
