#pragma once

#include <functional>

#include "game/host/host.h"

namespace tilewise {

/// Reads a variable of the environment, as getenv does.
using Environment = std::function<const char*(const char* name)>;

/// The user's folders, by the XDG variables and user-dirs.dirs.
Host::Folders xdg_folders(const std::filesystem::path& assets, const Environment& environment);

}  // namespace tilewise
