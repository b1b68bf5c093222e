#pragma once

#include "game/storage/save_reader.h"

namespace tilewise {

struct Repair {
    Losses losses;
    std::filesystem::path copy;  ///< of the file as it was
};

/// Puts in a damaged file's place a new one with all that could be read, and keeps a copy of the old one and
/// its log. Gives nothing if another running copy has just done so. If it throws, the file is as it was.
/// The caller must have no connection to the file.
std::optional<Repair> repair(const std::filesystem::path& file, std::uint64_t run,
                             std::chrono::milliseconds lock_wait);

}  // namespace tilewise
