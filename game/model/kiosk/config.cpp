#include "game/model/kiosk/config.h"

#include <algorithm>
#include <map>
#include <utility>

#include "game/model/kiosk/exit_gate.h"
#include "game/model/kiosk/key_file.h"
#include "solver/puzzle/notation.h"
#include "solver/support/numbers.h"

namespace tilewise {
namespace {

template <typename Choice>
Expected<Choice> one_of(const std::vector<std::pair<std::string_view, Choice>>& choices,
                        std::string_view text) {
    std::vector<std::string> names;
    for (const auto& [name, choice] : choices) {
        if (name == text) return choice;
        names.emplace_back(name);
    }
    return failure("{} is not one of {}", excerpt(text), listed(names, "or"));
}

Expected<SceneId> read_scene(const std::string& text) {
    std::vector<std::pair<std::string_view, SceneId>> choices;
    choices.reserve(all_scenes.size());
    for (const SceneId scene : all_scenes) choices.emplace_back(id_of(scene), scene);
    return one_of(choices, text);
}

Expected<ThemeId> read_theme(const std::string& text) {
    return one_of<ThemeId>({theme_ids.begin(), theme_ids.end()}, text);
}

Expected<bool> read_on_or_off(const std::string& text) {
    return one_of<bool>({{"off", false}, {"on", true}}, text);
}

template <typename Item, typename Read>
Expected<std::vector<Item>> list_of(std::string_view text, std::string_view separators, Read read) {
    std::vector<Item> items;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        const std::string word(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (word.empty()) continue;
        const Expected<Item> item = read(word);
        if (!item) return tl::unexpected(item.error());
        items.push_back(*item);
    }
    if (items.empty()) return failure("the list is empty");
    return items;
}

Expected<Size> read_finger_size(const std::string& text) {
    return read_size(text).and_then([&](Size size) -> Expected<Size> {
        if (std::max(size.width, size.height) <= 5 && size.cells() > 4) return size;
        return failure("{} is not from 2x3 to 5x5, which suit a finger and a short visit", excerpt(text));
    });
}

Expected<LevelSizes> read_level_sizes(const std::string& text) {
    const Expected<std::vector<Size>> sizes = list_of<Size>(text, ", ", read_finger_size);
    if (!sizes) return tl::unexpected(sizes.error());
    const std::vector<Size>& given = *sizes;
    if (given.size() == 1) return LevelSizes{given[0], given[0], given[0]};
    if (given.size() == 3) return LevelSizes{given[0], given[1], given[2]};
    return failure("give one size, or three: for easy, medium and hard");
}

Expected<std::optional<std::uint32_t>> read_colour(const std::string& text) {
    constexpr int hexadecimal = 16;
    const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        return failure("{} is not a colour such as #ffb84d", excerpt(text));
    return static_cast<std::uint32_t>(std::stoul(digits, nullptr, hexadecimal));
}

Expected<std::optional<OpeningHours>> read_hours(const std::string& text) {
    const auto read_part = [](const std::string& digits) { return number_from(0, 59)(digits); };
    const Expected<std::vector<int>> parts = list_of<int>(text, ":.- ", read_part);
    constexpr int hours_a_day = 24;
    if (!parts || parts->size() != 4 || (*parts)[0] > hours_a_day || (*parts)[2] > hours_a_day)
        return failure("{} is not two times such as 09:30-17:00", excerpt(text));
    return OpeningHours{60 * (*parts)[0] + (*parts)[1], 60 * (*parts)[2] + (*parts)[3]};
}

Expected<std::string> read_address(const std::string& text) {
    constexpr std::size_t most_letters = 200;
    if ((text.starts_with("https://") || text.starts_with("http://")) && text.size() <= most_letters &&
        text.find(' ') == std::string::npos)
        return text;
    return failure("{} is not an address that begins with https://, of at most {} letters", excerpt(text),
                   most_letters);
}

template <typename Value>
Expected<void> assign_if_read(Value& field, Expected<Value> read) {
    if (!read) return tl::unexpected(read.error());
    field = std::move(*read);
    return {};
}

}  // namespace

Expected<int> read_idle_seconds(std::string_view text) {
    return number_from(1, 86'400)(text);
}

Expected<std::string> read_pin(const std::string& text) {
    const bool is_digits = text.find_first_not_of("0123456789") == std::string::npos;
    if (text.empty() || (is_digits && text.size() >= 4 && text.size() <= longest_pin)) return text;
    return failure("it must be 4 to {} digits, and nothing else", longest_pin);
}

std::string Caption::in(std::string_view part, const Phrasebook& language) const {
    for (const std::string& key : {fmt::format("{}.{}", part, language.id()), std::string(part)}) {
        if (texts.contains(key)) return texts.at(key);
    }
    return "";
}

bool OpeningHours::hold(WallTime time) const {
    const std::int64_t minute = (time.seconds + time.offset - std::int64_t{86'400} * time.day()) / 60;
    return opens < closes ? minute >= opens && minute < closes : minute >= opens || minute < closes;
}

Expected<KioskConfig> usual_kiosk_config(const Files& files, const std::filesystem::path& assets) {
    const Expected<Phrasebook> english = Phrasebook::read(files, assets / "kiosk/words.conf");
    if (!english) return tl::unexpected(english.error());
    KioskConfig config{.languages = {*english}};
    for (const std::string id : {"es", "fr", "de", "zh", "ja", "ar"}) {
        const Expected<void> read = config.languages.emplace_back(english->as_language(id))
                                        .reword(files, assets / "kiosk/languages" / (id + ".conf"));
        if (!read) return tl::unexpected(read.error());
    }
    return config;
}

Expected<void> ConfigReader::take_languages(const std::string& value) {
    const auto find = [&](const std::string& id) -> Expected<Phrasebook> {
        std::vector<std::string> ids;
        for (const Phrasebook& language : config_.languages) {
            if (lower_case(language.id()) == lower_case(id)) return language;
            ids.push_back(language.id());
        }
        return failure("{} is not one of {}", excerpt(id), listed(ids, "or"));
    };
    return assign_if_read(chosen_, list_of<Phrasebook>(value, ", ", find));
}

Expected<void> ConfigReader::take_words(const std::string& value) {
    return Phrasebook(config_.words()).reword(files_, folder_ / value).map([&] {
        words_file_ = folder_ / value;
    });
}

Expected<void> ConfigReader::take(const std::string& key, const std::string& value) {
    KioskConfig& config = config_;
    const auto read_picture = [&](const std::string& name) { return checks_.picture(name, folder_); };
    const std::map<std::string, std::function<Expected<void>()>> setters{
        {"title", [&] { return assign_if_read(config.title, {value}); }},
        {"scenes", [&] { return assign_if_read(config.scenes, list_of<SceneId>(value, ", ", read_scene)); }},
        {"sizes", [&] { return assign_if_read(config.sizes, read_level_sizes(value)); }},
        {"pictures",
         [&] { return assign_if_read(config.pictures, list_of<std::string>(value, ",", read_picture)); }},
        {"logo", [&] { return assign_if_read(config.logo, read_picture(value)); }},
        {"theme", [&] { return assign_if_read(config.theme, read_theme(value)); }},
        {"accent", [&] { return assign_if_read(config.accent, read_colour(value)); }},
        {"background", [&] { return assign_if_read(config.background, read_colour(value)); }},
        {"sound", [&] { return assign_if_read(config.sound, read_on_or_off(value)); }},
        {"idle-seconds", [&] { return assign_if_read(config.idle_seconds, read_idle_seconds(value)); }},
        {"reach",
         [&] {
             return assign_if_read(config.reach, number_from(40, 100)(value.substr(0, value.find('%'))));
         }},
        {"open", [&] { return assign_if_read(config.hours, read_hours(value)); }},
        {"address", [&] { return assign_if_read(config.address, read_address(value)); }},
        {"pin", [&] { return assign_if_read(config.pin, read_pin(value)); }},
        {"languages", [&] { return take_languages(value); }},
        {"words", [&] { return take_words(value); }},
        {"typeface", [&] { return assign_if_read(config.typeface, checks_.typeface(value, folder_)); }},
        {"log", [&] { return assign_if_read(config.log, {folder_ / value}); }}};
    if (setters.contains(key)) return setters.at(key)();
    std::vector<std::string> names;
    names.reserve(setters.size());
    for (const auto& [name, setter] : setters) names.push_back(name);
    return failure("there is no such key; the keys are {}", listed(names));
}

KioskConfig ConfigReader::finish(bool offers_all) && {
    if (!chosen_.empty()) {
        config_.languages = std::move(chosen_);
    } else if (!offers_all) {
        config_.languages.resize(1);
    }
    if (!words_file_.empty()) std::ignore = config_.languages.front().reword(files_, words_file_);
    for (const Phrasebook& language : config_.languages) {
        if (const std::vector<std::string> missing = language.missing(); !missing.empty()) {
            const bool is_of_the_file = !words_file_.empty() && &language == &config_.words();
            const std::filesystem::path file =
                is_of_the_file ? words_file_ : folder_ / "words" / (language.id() + ".conf");
            config_.problems.push_back(fmt::format("{}: these phrases are missing, and stay in English: {}",
                                                   file.string(), listed(missing)));
        }
    }
    return std::move(config_);
}

Expected<KioskConfig> read_kiosk_config(const Files& files, const std::filesystem::path& file,
                                        KioskConfig defaults, const FileChecks& checks) {
    ConfigReader reader(files, file.parent_path(), std::move(defaults), checks);
    return read_key_file(
               files, file,
               [&](const std::string& key, const std::string& value) { return reader.take(key, value); })
        .map([&] { return std::move(reader).finish(false); });
}

std::vector<std::string> names_of_files_in(const Files& files, const std::filesystem::path& file) {
    std::vector<std::string> names;
    const auto note = [&](const std::string& name) -> Expected<std::string> {
        return names.emplace_back(name);
    };
    std::ignore =
        read_key_file(files, file, [&](const std::string& key, const std::string& value) -> Expected<void> {
            if (key == "pictures") std::ignore = list_of<std::string>(value, ",", note);
            if (key == "words" || key == "typeface" || key == "logo") names.push_back(value);
            return {};
        });
    return names;
}

}  // namespace tilewise
