#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "game/model/core/files.h"
#include "game/model/core/job.h"

namespace tilewise {

/// The player's own pictures, as they cut them: copies, in a folder of the game's.
class Album {
public:
    static constexpr std::size_t most_pictures = 40;

    Album(Executor& executor, std::shared_ptr<const Files> files, std::filesystem::path folder)
        : files_(std::move(files)), folder_(std::move(folder)), listing_(executor), keeping_(executor) {}

    /// `make_jpeg` runs in the background.
    void keep(std::function<Expected<std::string>()> make_jpeg, std::int64_t now);
    void remove(const std::filesystem::path& picture);
    /// Reads the folder again.
    void look() { remove({}); }

    /// Returns a picture that has just been kept, or why it was not.
    std::optional<Expected<std::filesystem::path>> update();

    /// The newest first.
    const std::vector<std::filesystem::path>& pictures() const { return pictures_; }
    bool is_keeping() const { return keeping_.is_running(); }

private:
    std::shared_ptr<const Files> files_;
    std::filesystem::path folder_;
    Job<std::vector<std::filesystem::path>> listing_;
    Job<std::filesystem::path> keeping_;
    std::vector<std::filesystem::path> pictures_;
};

}  // namespace tilewise
