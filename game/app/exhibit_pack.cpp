#include "game/app/exhibit_pack.h"

#include <set>

#include <nlohmann/json.hpp>

#include "game/graphics/pictures/gallery.h"
#include "game/graphics/pictures/paper.h"
#include "game/model/kiosk/exhibit_folder.h"
#include "game/model/kiosk/key_file.h"
#include "game/storage/disk_files.h"
#include "solver/support/files.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::size_t most_bytes_packed = 100'000'000;

class Packer {
public:
    Packer(std::filesystem::path exhibit, std::filesystem::path folder)
        : exhibit_(std::move(exhibit)), folder_(std::move(folder)) {}

    /// A file or a line that cannot be read is already among the exhibit's problems.
    void add_text(const std::filesystem::path& file) {
        std::string lines;
        const bool is_config = file.filename() == exhibit_config_name;
        const Expected<void> read = read_key_file(
            files_, file,
            [&](const std::string& key, const std::string& value) {
                if (is_config && key == "words") add_text(exhibit_ / value);
                const bool is_private = is_config && (lower_case(key) == "pin" || key == "log");
                if (!is_private)
                    lines += trimmed(value) == value ? fmt::format("{} = {}\n", key, value)
                                                     : fmt::format("{} = \"{}\"\n", key, value);
                return Expected<void>();
            },
            [](const std::string&) {});
        if (read) list_["texts"][name_of(file)] = lines;
    }

    void add_texts_in(const std::filesystem::path& folder, std::string_view ending) {
        for (const Files::Entry& entry : files_.list(folder, {}).value_or(std::vector<Files::Entry>())) {
            if (!entry.name.starts_with('.') && lower_case(entry.name).ends_with(ending))
                add_text(folder / entry.name);
        }
    }

    void add_file(const char* kind, const std::filesystem::path& file, const Expected<std::string>& bytes) {
        const std::string name = name_of(file);
        list_[kind].push_back(name);
        written_.insert(folder_ / name);
        outcome_ = outcome_.and_then([&] { return bytes; }).and_then([&](const std::string& content) {
            std::error_code ignored;
            std::filesystem::create_directories((folder_ / name).parent_path(), ignored);
            return write_file(folder_ / name, content);
        });
    }

    /// Its camera's notes, such as the place, are left behind. A WebP file becomes another kind, but keeps
    /// the name that the settings know it by; browsers go by the content.
    void add_picture(const std::filesystem::path& file, const PictureReader& reader) {
        constexpr int side = 1200;
        const bool is_png = lower_case(file.extension().string()) == ".png";
        add_file("pictures", file, reader.read(file, side, {}).and_then([&](const Pixels& pixels) {
            return is_png || !is_opaque(pixels) ? reader.to_png(pixels) : reader.to_jpeg(pixels);
        }));
    }

    void add_typeface(const std::filesystem::path& file) {
        add_file("others", file, files_.read(file, most_bytes_packed));
    }

    /// Nothing of an earlier pack is removed until this one is whole.
    Expected<void> finish() const {
        const std::string list = list_.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
        return outcome_.and_then([&] { return write_file(folder_ / "files.json", list); }).map([&] {
            remove_stale_pictures();
        });
    }

private:
    /// A picture that has left the exhibit must leave the web too.
    void remove_stale_pictures() const {
        const std::filesystem::path pictures = folder_ / "pictures";
        for (const Files::Entry& entry : files_.list(pictures, {}).value_or(std::vector<Files::Entry>())) {
            std::error_code ignored;
            if (!written_.contains(pictures / entry.name))
                std::filesystem::remove(pictures / entry.name, ignored);
        }
    }

    std::string name_of(const std::filesystem::path& file) {
        const auto whole = [](const std::filesystem::path& path) {
            return std::filesystem::absolute(path).lexically_normal();
        };
        const std::filesystem::path name = whole(file).lexically_relative(whole(exhibit_));
        if (name.empty() || *name.begin() == "..")
            outcome_ = failure("{} is outside the exhibit's folder, and so cannot be packed", file.string());
        return name.generic_string();
    }

    DiskFiles files_{""};
    std::filesystem::path exhibit_;
    std::filesystem::path folder_;
    nlohmann::json list_{{"texts", nlohmann::json::object()},
                         {"pictures", nlohmann::json::array()},
                         {"others", nlohmann::json::array()}};
    std::set<std::filesystem::path> written_;
    Expected<void> outcome_;
};

}  // namespace

Expected<void> pack_exhibit(const std::filesystem::path& exhibit, const KioskConfig& config,
                            const PictureReader& reader, const std::filesystem::path& folder) {
    std::error_code ignored;
    const bool is_a_pack = std::filesystem::exists(folder / "files.json", ignored) &&
                           !std::filesystem::exists(folder / exhibit_config_name, ignored);
    const bool is_free = std::filesystem::is_empty(folder, ignored) || is_a_pack;
    if (!is_free || std::filesystem::equivalent(exhibit, folder, ignored))
        return failure("{} has other files in it; pack into an empty folder", folder.string());

    Packer packer(exhibit, folder);
    packer.add_text(exhibit / exhibit_config_name);
    packer.add_texts_in(exhibit / "words", ".conf");
    packer.add_texts_in(exhibit / "pictures", ".txt");
    for (const std::string& picture : config.pictures) {
        if (!is_own_picture(picture)) packer.add_picture(picture, reader);
    }
    if (!config.logo.empty() && !is_own_picture(config.logo)) packer.add_picture(config.logo, reader);
    if (!config.typeface.empty()) packer.add_typeface(config.typeface);
    return packer.finish();
}

}  // namespace tilewise
