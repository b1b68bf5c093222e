#pragma once

#include <filesystem>
#include <functional>
#include <list>
#include <string>

#include "game/model/core/job.h"

namespace tilewise {

/// Writes files for the player into one folder, in the background, and never over an earlier one.
class Exporter {
public:
    Exporter(Executor& executor, std::filesystem::path folder)
        : executor_(executor), folder_(std::move(folder)) {}

    /// `content` must own all that it reads.
    void save(std::string name, std::function<std::string()> content);

    /// Where a file went, or why it could not be written, once.
    std::optional<std::string> take_notice();

private:
    Executor& executor_;
    std::filesystem::path folder_;
    std::list<Job<std::string>> jobs_;
};

}  // namespace tilewise
