#include "game/model/kiosk/exhibit_folder.h"

#include <algorithm>

#include "game/model/kiosk/key_file.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

class ExhibitReader {
public:
    ExhibitReader(const Files& files, std::filesystem::path folder, KioskConfig defaults)
        : files_(files), folder_(std::move(folder)), config_(std::move(defaults)) {}

    Expected<KioskConfig> read(const FileChecks& checks) && {
        if (const auto listed = files_.list(folder_, {}); !listed)
            return failure("{}: {}", folder_.string(), listed.error());
        read_languages();
        read_pictures();
        bool has_config = false;
        for (const std::filesystem::path& file : files_in(folder_)) {
            if (lower_case(file.stem().string()) == "logo" && kind_by_name(file) == FileKind::picture)
                config_.logo = file.string();
            has_config = has_config || file.filename() == exhibit_config_name;
            // As Windows names a text file whose ending it hides.
            if (file.stem() == exhibit_config_name)
                return failure("{}: its name must be just {}", file.string(), exhibit_config_name);
        }
        ConfigReader reader(files_, folder_, std::move(config_), checks);
        const std::filesystem::path file = folder_ / exhibit_config_name;
        const auto take = [&](const std::string& key, const std::string& value) {
            const Expected<void> taken = reader.take(key, value);
            return lower_case(key) == "pin" ? taken : noted(file, key, taken);
        };
        if (const Expected<void> read = has_config ? read_key_file(files_, file, take) : Expected<void>();
            !read)
            return tl::unexpected(read.error());
        KioskConfig config = std::move(reader).finish(true);
        config.problems.insert(config.problems.begin(), problems_.begin(), problems_.end());
        return config;
    }

private:
    /// By name, less what systems leave behind.
    std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) const {
        std::vector<std::filesystem::path> found;
        for (const Files::Entry& entry : files_.list(folder, {}).value_or(std::vector<Files::Entry>())) {
            const bool is_litter = entry.name.starts_with('.') || entry.name.ends_with('~') ||
                                   entry.name == "Thumbs.db" || entry.name == "desktop.ini";
            if (!entry.is_folder && !is_litter) found.push_back(folder / entry.name);
        }
        std::ranges::sort(found);
        return found;
    }

    Expected<void> noted(const std::filesystem::path& file, const std::string& key,
                         const Expected<void>& outcome) {
        if (!outcome) problems_.push_back(fmt::format("{}: {}: {}", file.string(), key, outcome.error()));
        return {};
    }

    /// A bad line costs only itself.
    void read_leniently(const std::filesystem::path& file, const KeyTaker& take) {
        const Expected<void> read = read_key_file(
            files_, file,
            [&](const std::string& key, const std::string& value) {
                return noted(file, key, take(key, value));
            },
            [&](const std::string& fault) { problems_.push_back(file.string() + ": " + fault); });
        if (!read) problems_.push_back(read.error() + "; so the whole file is skipped");
    }

    void read_languages() {
        const Phrasebook english = config_.words();
        for (const std::filesystem::path& file : files_in(folder_ / "words")) {
            if (file.extension() != ".conf") {
                problems_.push_back(file.string() +
                                    ": a language's file is named by its code, as fr.conf is");
                continue;
            }
            const std::string id = file.stem().string();
            const auto known = std::ranges::find(config_.languages, id, &Phrasebook::id);
            Phrasebook& language = known != config_.languages.end()
                                       ? *known
                                       : config_.languages.emplace_back(english.as_language(id));
            read_leniently(file, [&](const std::string& key, const std::string& text) {
                return language.reword(key, text);
            });
        }
    }

    Expected<void> take_caption_line(Caption& caption, const std::string& name,
                                     const std::string& text) const {
        constexpr std::ptrdiff_t most_letters_about = 400;
        constexpr std::ptrdiff_t most_letters = 120;
        const std::size_t dot = std::min(name.find('.'), name.size());
        const std::string part = lower_case(name.substr(0, dot));
        if (std::ranges::count(Caption::parts, part) == 0)
            return failure("there is no such key; the keys are title, maker, credit and about");
        if (dot < name.size() &&
            std::ranges::count(config_.languages, name.substr(dot + 1), &Phrasebook::id) == 0)
            return failure("the exhibit has no language called {}", excerpt(name.substr(dot + 1)));
        const std::ptrdiff_t most = part == "about" ? most_letters_about : most_letters;
        if (std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }) > most)
            return failure("it is longer than {} letters", most);
        caption.texts[part + name.substr(dot)] = text;
        return {};
    }

    void read_pictures() {
        std::vector<std::filesystem::path> pictures;
        std::vector<std::filesystem::path> captions;
        for (const std::filesystem::path& file : files_in(folder_ / "pictures")) {
            if (kind_by_name(file) == FileKind::picture) {
                pictures.push_back(file);
            } else if (lower_case(file.extension().string()) == ".txt") {
                captions.push_back(file);
            } else {
                problems_.push_back(file.string() +
                                    ": this is not a PNG, JPEG or WebP picture, nor a caption");
            }
        }
        for (const std::filesystem::path& file : captions) {
            const auto picture = std::ranges::find_if(pictures, [&](const std::filesystem::path& each) {
                return each.stem() == file.stem() || each.filename() == file.stem();
            });
            if (picture == pictures.end()) {
                problems_.push_back(file.string() + ": no picture has this caption's name");
                continue;
            }
            Caption& caption = config_.captions[picture->string()];
            read_leniently(file, [&](const std::string& key, const std::string& text) {
                return take_caption_line(caption, key, text);
            });
        }
        if (pictures.empty()) return;
        config_.begins_with_pictures = true;
        config_.pictures.clear();
        for (const std::filesystem::path& picture : pictures) config_.pictures.push_back(picture.string());
    }

    const Files& files_;
    std::filesystem::path folder_;
    KioskConfig config_;
    std::vector<std::string> problems_;
};

}  // namespace

Expected<KioskConfig> read_exhibit(const Files& files, const std::filesystem::path& folder,
                                   KioskConfig defaults, const FileChecks& checks) {
    return ExhibitReader(files, folder, std::move(defaults)).read(checks);
}

}  // namespace tilewise
