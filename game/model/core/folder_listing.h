#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace tilewise {

struct FolderListing {
    struct Entry {
        bool is_folder;
        std::string name;
    };

    std::filesystem::path folder;
    std::vector<Entry> entries;  ///< folders first, each kind by name; none that is hidden
    std::string fault;
};

FolderListing list_folder(const std::filesystem::path& folder,
                          const std::function<bool(const std::filesystem::path&)>& wants_file,
                          const std::stop_token& stop);

}  // namespace tilewise
