#pragma once

#include "game/model/core/exporter.h"
#include "game/model/saving/autosave.h"

namespace tilewise {

/// Saves all of the player's data as one file, and merges such a file into it.
class Backups {
public:
    static constexpr std::size_t most_bytes = 200'000'000;

    Backups(Executor& executor, std::shared_ptr<const Files> files, std::shared_ptr<Store> store,
            Autosave& autosave)
        : files_(std::move(files)), store_(std::move(store)), autosave_(autosave), reading_(executor) {}

    /// It fails rather than leave out what cannot be read.
    Export backup(int today) const;
    void restore(const std::filesystem::path& file);
    /// Merges the file once it has been read, and then says what came of it.
    std::optional<std::string> update();

private:
    std::shared_ptr<const Files> files_;
    std::shared_ptr<Store> store_;
    Autosave& autosave_;
    Job<Backup> reading_;
    std::string name_;
};

}  // namespace tilewise
