#pragma once

#include "game/model/core/files.h"

namespace tilewise {

class DiskFiles final : public Files {
public:
    explicit DiskFiles(std::filesystem::path exports_folder) : exports_folder_(std::move(exports_folder)) {}

    Expected<std::string> read(const std::filesystem::path& file, std::size_t most_bytes) const override;
    Expected<std::vector<Entry>> list(const std::filesystem::path& folder,
                                      const std::stop_token& stop) const override;
    Expected<Source> open(const std::filesystem::path& file) const override;
    Expected<std::string> save_export(const std::string& name, std::string_view content) const override;

private:
    std::filesystem::path exports_folder_;
};

}  // namespace tilewise
