#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace tilewise {

/// A new empty folder, removed with its contents at the end.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    std::string write(const std::string& name, const std::string& content) const;

private:
    std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& file);

/// Waits for something that another thread or program brings about. The limit only ends a failing test.
bool eventually(const std::function<bool()>& holds);

struct Finished {
    int code;
    std::string out;
    std::string err;
};

/// A running program, ended with SIGTERM unless it has been waited for.
class Process {
public:
    explicit Process(const std::vector<std::string>& arguments, const std::string& input = "");
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    std::string output_so_far() const { return read_file(folder_.path() / "out"); }
    pid_t id() const { return id_; }
    void send(int signal) const;
    Finished wait();

private:
    ScratchFolder folder_;
    pid_t id_ = 0;
};

Finished run_cli(std::vector<std::string> arguments, const std::string& input = "");

}  // namespace tilewise
