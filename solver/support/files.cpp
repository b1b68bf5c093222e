#include "solver/support/files.h"

#include <cerrno>
#include <fstream>

namespace tilewise {

Expected<void> write_file(const std::filesystem::path& file, std::string_view content) {
    std::ofstream stream(file, std::ios::binary);
    stream << content;
    stream.close();
    if (stream) return {};
    return failure("cannot write {}: {}", file.string(), std::generic_category().message(errno));
}

std::filesystem::path numbered(const std::filesystem::path& file, int number) {
    if (number == 1) return file;
    return file.parent_path() /
           fmt::format("{}-{}{}", file.stem().string(), number, file.extension().string());
}

}  // namespace tilewise
