#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "solver/support/expected.h"

namespace tilewise {

/// A file that a kiosk adds to, and that staff or another kiosk may be using.

struct LogFault {
    enum class Kind { out_of_reach, not_a_log };

    Kind kind;
    std::string cause;
};

template <typename T>
using LogOutcome = tl::expected<T, LogFault>;

/// Gives a file's bytes with more in them.
using Extension = std::function<Expected<std::string>(std::string bytes)>;

/// Empty only if the file is empty, or certainly not there.
LogOutcome<std::string> bytes_of_log(const std::filesystem::path& file);
LogOutcome<void> add_to_log_file(const std::filesystem::path& file, const Extension& extend);

}  // namespace tilewise
