#include "tests/support/process.h"

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

#include <fmt/core.h>

#include "solver/support/random.h"

namespace tilewise {

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() / fmt::format("tilewise-test-{:x}", fresh_seed())) {
    if (!std::filesystem::create_directory(path_)) throw std::runtime_error("cannot make " + path_.string());
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& content) const {
    std::ofstream(path_ / name, std::ios::binary) << content;
    return (path_ / name).string();
}

std::string read_file(const std::filesystem::path& file) {
    std::ostringstream content;
    content << std::ifstream(file, std::ios::binary).rdbuf();
    return content.str();
}

bool eventually(const std::function<bool()>& holds) {
    const auto longest_wait = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > longest_wait) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return true;
}

Finished run_cli(std::vector<std::string> arguments, const std::string& input) {
    arguments.insert(arguments.begin(), TILEWISE_PROGRAMS "/tilewise-cli");
    return Process(arguments, input).wait();
}

}  // namespace tilewise
