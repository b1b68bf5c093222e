#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "solver/support/expected.h"

namespace tilewise {

using KeyTaker = std::function<Expected<void>(const std::string& key, const std::string& value)>;

/// Gives `take` each `key = value` line of a UTF-8 file, without any quotes round the value.
/// The first failure ends it, and is returned with the file and the key in front.
Expected<void> read_key_file(const std::filesystem::path& file, const KeyTaker& take);

}  // namespace tilewise
