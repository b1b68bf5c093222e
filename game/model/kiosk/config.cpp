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

Expected<std::string> read_pin(const std::string& text) {
    const bool is_digits = text.find_first_not_of("0123456789") == std::string::npos;
    if (text.empty() || (is_digits && text.size() >= 4 && text.size() <= longest_pin)) return text;
    return failure("it must be 4 to {} digits, and nothing else", longest_pin);
}

template <typename Value>
Expected<void> assign_if_read(Value& field, Expected<Value> read) {
    if (!read) return tl::unexpected(read.error());
    field = std::move(*read);
    return {};
}

/// `folder` is the one that the names of files are relative to.
Expected<void> apply_kiosk_key(const Files& files, KioskConfig& config, const std::string& key,
                               const std::string& value, const std::filesystem::path& folder,
                               const FileChecks& checks) {
    const auto read_picture = [&](const std::string& name) { return checks.picture(name, folder); };
    const std::map<std::string, std::function<Expected<void>()>> setters{
        {"title", [&] { return assign_if_read(config.title, {value}); }},
        {"scenes", [&] { return assign_if_read(config.scenes, list_of<SceneId>(value, ", ", read_scene)); }},
        {"sizes", [&] { return assign_if_read(config.sizes, read_level_sizes(value)); }},
        {"pictures",
         [&] { return assign_if_read(config.pictures, list_of<std::string>(value, ",", read_picture)); }},
        {"theme", [&] { return assign_if_read(config.theme, read_theme(value)); }},
        {"sound", [&] { return assign_if_read(config.sound, read_on_or_off(value)); }},
        {"idle-seconds", [&] { return assign_if_read(config.idle_seconds, read_idle_seconds(value)); }},
        {"pin", [&] { return assign_if_read(config.pin, read_pin(value)); }},
        {"words", [&] { return config.words.reword(files, folder / value); }},
        {"typeface", [&] { return assign_if_read(config.typeface, checks.typeface(value, folder)); }},
        {"log", [&] { return assign_if_read(config.log, {folder / value}); }}};
    if (setters.contains(key)) return setters.at(key)();

    std::vector<std::string> names;
    names.reserve(setters.size());
    for (const auto& [name, setter] : setters) names.push_back(name);
    return failure("there is no such key; the keys are {}", listed(names));
}

}  // namespace

Expected<int> read_idle_seconds(std::string_view text) {
    return number_from(1, 86'400)(text);
}

Expected<KioskConfig> read_kiosk_config(const Files& files, const std::filesystem::path& file,
                                        KioskConfig defaults, const FileChecks& checks) {
    KioskConfig config = std::move(defaults);
    const Expected<void> read =
        read_key_file(files, file, [&](const std::string& key, const std::string& value) {
            return apply_kiosk_key(files, config, key, value, file.parent_path(), checks);
        });
    if (!read) return tl::unexpected(read.error());
    return config;
}

std::vector<std::string> names_of_files_in(const Files& files, const std::filesystem::path& file) {
    std::vector<std::string> names;
    const auto note = [&](const std::string& name) -> Expected<std::string> {
        return names.emplace_back(name);
    };
    std::ignore =
        read_key_file(files, file, [&](const std::string& key, const std::string& value) -> Expected<void> {
            if (key == "pictures") std::ignore = list_of<std::string>(value, ",", note);
            if (key == "words" || key == "typeface") names.push_back(value);
            return {};
        });
    return names;
}

}  // namespace tilewise
