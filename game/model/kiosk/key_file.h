#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "game/model/core/files.h"
#include "solver/support/expected.h"

namespace tilewise {

using KeyTaker = std::function<Expected<void>(const std::string& key, const std::string& value)>;
/// Is told of a line that is not understood, which is then passed over.
using StrayLineTaker = std::function<void(const std::string& fault)>;

/// Gives `take` each `key = value` line of UTF-8 text, without any quotes round the value. Only a line that
/// begins with # is a comment. Of a key that comes twice under one [heading], only the last value is given.
/// The first failure ends it, and is returned with the key or the line's number in front. Without
/// `take_stray`, a stray line is a failure.
Expected<void> read_keys(std::string_view text, const KeyTaker& take, const StrayLineTaker& take_stray = {});

/// The same for a file, whose name comes first in a failure.
Expected<void> read_key_file(const Files& files, const std::filesystem::path& file, const KeyTaker& take,
                             const StrayLineTaker& take_stray = {});

}  // namespace tilewise
