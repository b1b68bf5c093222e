#include "game/model/kiosk/config.h"

#include <algorithm>
#include <utility>

#include "solver/puzzle/notation.h"
#include "solver/support/numbers.h"

namespace tilewise {
namespace {

template <typename Choices>
Expected<typename Choices::value_type::second_type> one_of(const Choices& choices, std::string_view text) {
    std::vector<std::string> names;
    for (const auto& [name, choice] : choices) {
        if (lower_case(name) == lower_case(text)) return choice;
        names.emplace_back(name);
    }
    return failure("{given} is not one of {choices}",
                   {{"given", excerpt(text)}, {"choices", listed_with_or(names)}});
}

template <typename Item, typename Read>
Expected<std::vector<Item>> list_of(std::string_view text, std::string_view separators, Read read) {
    std::vector<Item> items;
    for (const std::string& word : items_of(text, separators)) {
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
        return failure("{given} is not from 2x3 to 5x5, which suit a finger and a short visit",
                       {{"given", excerpt(text)}});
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

Expected<std::uint32_t> read_colour(const std::string& text) {
    constexpr int hexadecimal = 16;
    const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
    if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        return failure("{given} is not a colour such as #ffb84d", {{"given", excerpt(text)}});
    return static_cast<std::uint32_t>(std::stoul(digits, nullptr, hexadecimal));
}

Expected<OpeningHours> read_hours(const std::string& text) {
    const Expected<std::vector<int>> parts = list_of<int>(text, ":.- ", number_from(0, 59));
    constexpr int hours_a_day = 24;
    if (!parts || parts->size() != 4 || (*parts)[0] > hours_a_day || (*parts)[2] > hours_a_day)
        return failure("{given} is not two times such as 09:30-17:00", {{"given", excerpt(text)}});
    return OpeningHours{60 * (*parts)[0] + (*parts)[1], 60 * (*parts)[2] + (*parts)[3]};
}

Expected<std::string> read_address(const std::string& text) {
    constexpr std::size_t most_letters = 200;
    if ((text.starts_with("https://") || text.starts_with("http://")) && text.size() <= most_letters &&
        text.find(' ') == std::string::npos)
        return text;
    return tl::unexpected(
        tr_count("{given} is not an address that begins with https://, of at most {n} letter",
                 "{given} is not an address that begins with https://, of at most {n} letters", most_letters,
                 {{"given", excerpt(text)}}));
}

Expected<std::vector<Phrasebook>> chosen_languages(const std::vector<Phrasebook>& known,
                                                   const std::string& text) {
    std::vector<std::pair<std::string, Phrasebook>> choices;
    choices.reserve(known.size());
    for (const Phrasebook& language : known) choices.emplace_back(language.id(), language);
    return list_of<Phrasebook>(text, ", ", [&](const std::string& id) { return one_of(choices, id); });
}

template <typename Field, typename Value>
Expected<void> assign_if_read(Field& field, const Expected<Value>& read) {
    return read.map([&](const Value& value) { field = value; });
}

}  // namespace

std::vector<std::string> items_of(std::string_view list, std::string_view separators) {
    std::vector<std::string> items;
    while (!list.empty()) {
        const std::size_t end = std::min(list.find_first_of(separators), list.size());
        if (const std::string_view item = trimmed(list.substr(0, end)); !item.empty())
            items.emplace_back(item);
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return items;
}

tl::unexpected<std::string> no_key_but(std::string_view keys) {
    return failure("there is no such key; the keys are {keys}", {{"keys", listed(items_of(keys, " "))}});
}

Expected<int> read_idle_seconds(std::string_view text) {
    return number_from(1, 86'400)(text);
}

Expected<std::string> read_pin(const std::string& text) {
    const bool is_digits = text.find_first_not_of("0123456789") == std::string::npos;
    if (text.empty() || (is_digits && text.size() >= 4 && text.size() <= longest_pin)) return text;
    return tl::unexpected(tr_count("it must be 4 to {n} digit, and nothing else",
                                   "it must be 4 to {n} digits, and nothing else", longest_pin));
}

std::string KioskConfig::title_in(const Phrasebook& language) const {
    static const std::string ours = Phrasebook(nullptr)("title");
    if (title) return *title;
    const auto is_titled = [](const Phrasebook& each) { return each("title") != ours; };
    const auto first_titled = std::ranges::find_if(languages, is_titled);
    return (is_titled(language) || first_titled == languages.end() ? language : *first_titled)("title");
}

std::string KioskConfig::caption(const std::string& picture, const std::string& part,
                                 const Phrasebook& language) const {
    if (!captions.contains(picture)) return "";
    for (const std::string& key : {part + "." + lower_case(language.id()), part}) {
        if (captions.at(picture).contains(key)) return captions.at(picture).at(key);
    }
    return "";
}

void put_language_first(KioskConfig& config, const std::string& id) {
    std::ranges::stable_partition(config.languages, [&](const Phrasebook& each) { return each.id() == id; });
}

bool OpeningHours::hold(WallTime time) const {
    const std::int64_t minute = (time.seconds + time.offset - std::int64_t{86'400} * time.day()) / 60;
    return opens < closes ? minute >= opens && minute < closes : minute >= opens || minute < closes;
}

Expected<void> KioskConfig::take(const KeyLine& line) {
    constexpr std::array switches{std::pair("off", false), std::pair("on", true)};
    const auto read_scene = [](const std::string& name) { return one_of(scene_ids, name); };
    const auto& [number, key, value] = line;
    if (key == "title") return assign_if_read(title, Expected<std::string>(value));
    if (key == "scenes") return assign_if_read(scenes, list_of<SceneId>(value, ", ", read_scene));
    if (key == "sizes") return assign_if_read(sizes, read_level_sizes(value));
    if (key == "theme") return assign_if_read(theme, one_of(theme_ids, value));
    if (key == "accent") return assign_if_read(accent, read_colour(value));
    if (key == "background") return assign_if_read(background, read_colour(value));
    if (key == "sound") return assign_if_read(sound, one_of(switches, value));
    if (key == "idle-seconds") return assign_if_read(idle_seconds, read_idle_seconds(value));
    if (key == "reach") return assign_if_read(reach, number_from(40, 100)(value.substr(0, value.find('%'))));
    if (key == "open") return assign_if_read(hours, read_hours(value));
    if (key == "address") return assign_if_read(address, read_address(value));
    if (key == "pin") return assign_if_read(pin, read_pin(value));
    if (key == "languages") return assign_if_read(languages, chosen_languages(languages, value));
    return no_key_but(
        "accent address background idle-seconds languages log logo open pictures pin reach scenes sizes "
        "sound theme title typeface words");
}

}  // namespace tilewise
