#pragma once

#include "game/model/core/files.h"

namespace tilewise {

struct KeyLine {
    int number = 0;
    std::string key;    ///< in lower case; empty if the line is not `key = value`
    std::string value;  ///< without any quotes round it
};

/// The lines of a file's bytes, less [headings] and those that begin with #. Of a key that comes twice, only
/// the last is given.
Expected<std::vector<KeyLine>> key_lines_of(std::string_view bytes);
/// The same for a file, whose name comes first in a failure.
Expected<std::vector<KeyLine>> read_key_file(const Files& files, const std::filesystem::path& file);

}  // namespace tilewise
