#include "game/model/core/folder_listing.h"

#include <algorithm>

namespace tilewise {

FolderListing list_folder(const std::filesystem::path& folder,
                          const std::function<bool(const std::filesystem::path&)>& wants_file,
                          const std::stop_token& stop) {
    FolderListing listing{folder};
    std::error_code error;
    for (std::filesystem::directory_iterator each(folder, error), end; each != end && !stop.stop_requested();
         each.increment(error)) {
        std::error_code ignored;
        FolderListing::Entry entry{each->is_directory(ignored), each->path().filename()};
        if (!entry.name.starts_with('.') && (entry.is_folder || wants_file(each->path())))
            listing.entries.push_back(std::move(entry));
    }
    if (error) listing.fault = error.message() + ".";
    std::ranges::sort(listing.entries, {}, [](const FolderListing::Entry& entry) {
        return std::pair<bool, const std::string&>(!entry.is_folder, entry.name);
    });
    return listing;
}

}  // namespace tilewise
