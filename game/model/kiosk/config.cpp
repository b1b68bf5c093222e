#include "game/model/kiosk/config.h"

#include <algorithm>
#include <map>

#include "game/model/kiosk/key_file.h"
#include "solver/puzzle/notation.h"
#include "solver/support/numbers.h"

namespace tilewise {
namespace {

template <typename Choice, std::size_t Count>
Expected<Choice> one_of(const std::array<std::string_view, Count>& names, std::string_view text) {
    const auto found = std::ranges::find(names, text);
    if (found != names.end()) return static_cast<Choice>(found - names.begin());
    return failure("{} is not one of {}", excerpt(text), listed({names.begin(), names.end()}, "or"));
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

Expected<std::array<Size, 3>> read_level_sizes(const std::string& text) {
    const Expected<std::vector<Size>> sizes = list_of<Size>(text, ", ", read_finger_size);
    if (!sizes) return tl::unexpected(sizes.error());
    if (sizes->size() != 1 && sizes->size() != 3)
        return failure("give one size, or three: for easy, medium and hard");
    return std::array{sizes->front(), (*sizes)[sizes->size() / 2], sizes->back()};
}

Expected<std::string> read_pin(const std::string& text) {
    const bool is_digits = text.find_first_not_of("0123456789") == std::string::npos;
    if (text.empty() || (is_digits && text.size() >= 4 && text.size() <= longest_pin)) return text;
    return failure("it must be 4 to {} digits, and nothing else", longest_pin);
}

}  // namespace

Expected<int> read_idle_seconds(std::string_view text) {
    return number_from(1, 86'400)(text);
}

Expected<KioskConfig> read_kiosk_config(const std::filesystem::path& file, KioskConfig defaults,
                                        const FileChecks& checks) {
    KioskConfig config = std::move(defaults);
    const std::filesystem::path folder = file.parent_path();
    using Text = const std::string&;
    using Setter = std::function<Expected<void>(Text)>;
    const auto sets = [](auto& field, auto read) -> Setter {
        return [&field, read](Text text) {
            return read(text).map([&](auto value) { field = std::move(value); });
        };
    };
    const auto scene = [](Text word) { return one_of<SceneId>(scene_ids, word); };
    const auto picture = [&](Text name) { return checks.picture(name, folder); };
    const std::map<std::string, Setter> keys{
        {"title", sets(config.title, [](Text text) { return Expected<std::string>(text); })},
        {"scenes", sets(config.scenes, [&](Text text) { return list_of<SceneId>(text, ", ", scene); })},
        {"sizes", sets(config.sizes, read_level_sizes)},
        {"pictures",
         sets(config.pictures, [&](Text text) { return list_of<std::string>(text, ",", picture); })},
        {"theme", sets(config.theme, [](Text text) { return one_of<ThemeId>(theme_ids, text); })},
        {"sound",
         sets(config.sound,
              [](Text text) { return one_of<bool>(std::array<std::string_view, 2>{"off", "on"}, text); })},
        {"idle-seconds", sets(config.idle_seconds, read_idle_seconds)},
        {"pin", sets(config.pin, read_pin)},
        {"words", [&](Text name) { return config.words.reword(folder / name); }},
        {"typeface", sets(config.typeface, [&](Text name) { return checks.typeface(name, folder); })},
        {"log", sets(config.log, [&](Text name) { return Expected<std::filesystem::path>(folder / name); })}};

    const auto take = [&](Text key, Text value) -> Expected<void> {
        if (keys.contains(key)) return keys.at(key)(value);
        std::vector<std::string> names;
        names.reserve(keys.size());
        for (const auto& [name, setter] : keys) names.push_back(name);
        return failure("there is no such key; the keys are {}", listed(names));
    };
    return read_key_file(file, take).map([&] { return config; });
}

}  // namespace tilewise
