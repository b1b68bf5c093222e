#pragma once

#include <filesystem>
#include <string_view>

namespace tilewise {

/// A file that is open for writing, without a buffer. Every failure throws std::system_error.
class OutputFile {
public:
    /// Fails with `file_exists` if anything has the name, even a link that leads nowhere.
    static OutputFile create(const std::filesystem::path& file);

    /// Opens what is there, and leaves its content alone.
    static OutputFile open(const std::filesystem::path& file);

    /// Whether a name leads to a file that this program has as its standard output or error.
    static bool is_standard_stream(const std::filesystem::path& file);

    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes) const;

    /// Takes on another file's permissions and owner, as far as the user and the disk allow.
    void copy_access_from(const OutputFile& other) const;

    /// Returns once the disk has all that was written.
    void sync() const;

private:
    explicit OutputFile(int descriptor);

    int descriptor_;
};

/// Replaces what has the new name, in a way that outlasts a power cut on a disk that can promise it.
void rename_lastingly(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace tilewise
