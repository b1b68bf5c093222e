#pragma once

#include <functional>

#include "game/model/core/files.h"

namespace tilewise {

class DiskFiles final : public Files {
public:
    /// Hands an export to the player in the host's own way, if it has one, and says where it went.
    using HandOver = std::function<std::optional<Expected<std::string>>(const std::string& name,
                                                                        std::string_view content)>;

    explicit DiskFiles(std::filesystem::path exports_folder, HandOver hand_over = nullptr)
        : exports_folder_(std::move(exports_folder)), hand_over_(std::move(hand_over)) {}

    Expected<std::string> read(const std::filesystem::path& file, std::size_t most_bytes) const override;
    Expected<std::vector<Entry>> list(const std::filesystem::path& folder,
                                      const std::stop_token& stop) const override;
    Expected<Source> open(const std::filesystem::path& file) const override;
    Expected<std::string> save_export(const std::string& name, std::string_view content) const override;
    Expected<std::filesystem::path> save_new(const std::filesystem::path& file,
                                             std::string_view content) const override;
    Expected<void> remove(const std::filesystem::path& file) const override;

private:
    std::filesystem::path exports_folder_;
    HandOver hand_over_;
};

}  // namespace tilewise
