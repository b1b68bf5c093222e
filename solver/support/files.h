#pragma once

#include <filesystem>
#include <string_view>

#include "solver/support/expected.h"

namespace tilewise {

/// Replaces a file's content.
Expected<void> write_file(const std::filesystem::path& file, std::string_view content);

/// "tree.svg" for 1, "tree-2.svg" for 2.
std::filesystem::path numbered(const std::filesystem::path& file, int number);

}  // namespace tilewise
