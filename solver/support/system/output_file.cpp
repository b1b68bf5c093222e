#include "solver/support/system/output_file.h"

#ifndef _WIN32

#include <cerrno>
#include <optional>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tilewise {
namespace {

[[noreturn]] void throw_last_error() {
    throw std::system_error(errno, std::generic_category());
}

std::optional<int> standard_stream_at(const std::filesystem::path& file) {
    struct stat named{};
    if (stat(file.c_str(), &named) != 0) return std::nullopt;
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat stream{};
        if (fstat(descriptor, &stream) == 0 && stream.st_dev == named.st_dev && stream.st_ino == named.st_ino)
            return descriptor;
    }
    return std::nullopt;
}

}  // namespace

OutputFile::OutputFile(int descriptor) : descriptor_(descriptor) {
    if (descriptor < 0) throw_last_error();
}

OutputFile::~OutputFile() {
    close(descriptor_);
}

OutputFile OutputFile::create(const std::filesystem::path& file) {
    constexpr mode_t all_that_the_umask_allows = 0666;
    return OutputFile(
        ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, all_that_the_umask_allows));
}

OutputFile OutputFile::open(const std::filesystem::path& file) {
    // A stream that was opened anew would have a position of its own, and write over what is printed.
    if (const std::optional<int> stream = standard_stream_at(file))
        return OutputFile(fcntl(*stream, F_DUPFD_CLOEXEC, 0));
    return OutputFile(::open(file.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
}

bool OutputFile::is_standard_stream(const std::filesystem::path& file) {
    return standard_stream_at(file).has_value();
}

void OutputFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) throw_last_error();
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void OutputFile::copy_access_from(const OutputFile& other) const {
    struct stat status{};
    if (fstat(other.descriptor_, &status) != 0) throw_last_error();
    // Apart, because a member of the group may keep that but not the owner.
    std::ignore = fchown(descriptor_, static_cast<uid_t>(-1), status.st_gid);
    std::ignore = fchown(descriptor_, status.st_uid, static_cast<gid_t>(-1));
    std::ignore = fchmod(descriptor_, status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

void OutputFile::sync() const {
    if (fsync(descriptor_) != 0) throw_last_error();
}

void rename_lastingly(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
    const std::filesystem::path folder = to.has_parent_path() ? to.parent_path() : ".";
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

}  // namespace tilewise

#endif
