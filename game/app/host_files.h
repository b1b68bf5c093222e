#pragma once

#include <memory>

#include "game/host/host.h"
#include "game/storage/disk_files.h"

namespace tilewise {

/// Whose exports go where the host wants them.
inline std::shared_ptr<const Files> files_of(Host& host) {
    return std::make_shared<DiskFiles>(
        host.folders().exports,
        [&host](const std::string& name, std::string_view content) { return host.hand_over(name, content); });
}

}  // namespace tilewise
