#pragma once

#include <memory>

#include "game/storage/disk_files.h"

namespace tilewise {

/// For reading only.
inline std::shared_ptr<const Files> test_files() {
    return std::make_shared<DiskFiles>("");
}

}  // namespace tilewise
