#include "game/model/core/exporter.h"

#include "solver/support/files.h"
#include "solver/support/words.h"

namespace tilewise {

void Exporter::save(std::string name, std::function<std::string()> content) {
    jobs_.emplace_back(executor_).start(
        [folder = folder_, name = std::move(name), content = std::move(content)](auto&) {
            const std::string bytes = content();
            std::error_code error;
            std::filesystem::create_directories(folder, error);
            if (error) return fmt::format("Cannot make {}: {}.", folder.string(), error.message());
            int number = 1;
            while (std::filesystem::exists(numbered(folder / name, number), error)) ++number;
            const std::filesystem::path file = numbered(folder / name, number);
            const Expected<void> written = write_file(file, bytes);
            return written ? "Saved as " + file.string() : as_sentence(written.error());
        });
}

std::optional<std::string> Exporter::take_notice() {
    const auto outcome = jobs_.empty() ? std::nullopt : jobs_.front().take();
    if (!outcome) return std::nullopt;
    jobs_.pop_front();
    return *outcome ? **outcome : "Nothing was saved: " + outcome->error() + ".";
}

}  // namespace tilewise
