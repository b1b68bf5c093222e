#include "game/model/kiosk/phrasebook.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "solver/support/words.h"

namespace tilewise {
namespace {

constexpr std::array<std::string_view, 5> plural_forms{"zero", "one", "two", "few", "many"};

/// Which form goes with a whole number, by the rules of the Unicode CLDR. Nothing if there is no such rule.
std::optional<std::string_view> plural_form(std::string_view rule, std::uint64_t number) {
    const auto ends_in = [&](std::uint64_t base, std::uint64_t least, std::uint64_t most) {
        return number % base >= least && number % base <= most;
    };
    const std::string_view english = number == 1 ? "one" : "";
    const std::string_view slavic = ends_in(10, 2, 4) && !ends_in(100, 12, 14) ? "few" : "many";
    if (rule == "english") return english;
    if (rule == "french") return number <= 1 ? "one" : "";
    if (rule == "chinese") return "";
    if (rule == "polish") return number == 1 ? "one" : slavic;
    if (rule == "russian") return number % 10 == 1 && number % 100 != 11 ? "one" : slavic;
    if (rule == "czech") return number >= 2 && number <= 4 ? "few" : english;
    if (rule == "welsh") {
        if (number <= 3) return plural_forms.at(static_cast<std::size_t>(number));
        return number == 6 ? "many" : "";
    }
    if (rule != "arabic") return std::nullopt;
    if (number <= 2) return plural_forms.at(static_cast<std::size_t>(number));
    if (ends_in(100, 3, 10)) return "few";
    return ends_in(100, 11, 99) ? "many" : "";
}

/// "moves.one" is the key "moves" and the form "one".
std::pair<std::string, std::string> key_and_form(const std::string& name) {
    const std::size_t dot = name.find('.');
    return {name.substr(0, dot), dot == std::string::npos ? "" : name.substr(dot + 1)};
}

}  // namespace

Phrasebook::Phrasebook(const std::vector<KeyLine>& english) {
    for (const KeyLine& line : english) {
        const auto [key, form] = key_and_form(line.key);
        Phrase& phrase = phrases_[key];
        phrase.forms[form] = line.value;
        phrase.takes_number = phrase.takes_number || line.value.find("{number}") != std::string::npos;
    }
}

Phrasebook Phrasebook::as_language(std::string id) const {
    Phrasebook book = *this;
    book.id_ = std::move(id);
    for (auto& [key, phrase] : book.phrases_) phrase.is_reworded = false;
    book.phrases_.at("language").forms = {{"", book.id_}};
    return book;
}

Expected<void> Phrasebook::reword(const KeyLine& line) {
    const auto [key, form] = key_and_form(line.key);
    const std::string& text = line.value;
    if (!has(key) || (!form.empty() && std::ranges::count(plural_forms, form) == 0))
        return failure("there is no such phrase");
    if (key == "direction" && text != "left-to-right" && text != "right-to-left")
        return failure("it must be left-to-right or right-to-left");
    if (key == "plurals" && !plural_form(text, 0))
        return failure("it must be english, french, chinese, arabic, polish, russian, czech or welsh");

    Phrase& phrase = phrases_.at(key);
    const auto check = [&](std::string_view value) -> Expected<std::string> {
        if (phrase.takes_number && value == "number") return "";
        return failure("{{{}}} means nothing here; this phrase takes {}", value,
                       phrase.takes_number ? "only {number}" : "no number");
    };
    if (const Expected<std::string> filled = fill_in(text, check); !filled)
        return tl::unexpected(filled.error());
    // The forms of the old wording must not show through the new.
    const bool is_first_wording = !std::exchange(phrase.is_reworded, true);
    if (is_first_wording || form.empty()) phrase.forms = {{"", phrase.forms.at("")}};
    phrase.forms[form] = text;
    return {};
}

std::vector<std::string> Phrasebook::missing() const {
    std::vector<std::string> left;
    for (const auto& [key, phrase] : phrases_) {
        if (!phrase.is_reworded) left.push_back(key);
    }
    const bool is_a_translation = id_ != "en" || 2 * left.size() < phrases_.size();
    return is_a_translation ? left : std::vector<std::string>();
}

std::string Phrasebook::operator()(const std::string& key, std::uint64_t number) const {
    assert(has(key));
    const auto& forms = phrases_.at(key).forms;
    const auto form = forms.find(plural_form(phrases_.at("plurals").forms.at(""), number).value_or(""));
    return *fill_in(form != forms.end() ? form->second : forms.at(""),
                    [&](std::string_view) -> Expected<std::string> { return this->number(number); });
}

std::string Phrasebook::number(std::uint64_t value) const {
    std::string text;
    for (const char digit : with_commas(value))
        text += digit == ',' ? phrases_.at("thousands").forms.at("") : std::string(1, digit);
    return text;
}

}  // namespace tilewise
