#include "game/model/kiosk/phrasebook.h"

#include "game/model/kiosk/key_file.h"
#include "game/model/kiosk/plurals.h"
#include "solver/catalog.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

/// "moves.one" is the key "moves" and the form "one".
std::pair<std::string, std::string> key_and_form(const std::string& name) {
    const std::size_t dot = name.find('.');
    return {name.substr(0, dot), dot == std::string::npos ? "" : name.substr(dot + 1)};
}

}  // namespace

Expected<Phrasebook> Phrasebook::read(const Files& files, const std::filesystem::path& file) {
    Phrasebook book;
    const auto take = [&](const std::string& name, const std::string& text) {
        const auto [key, form] = key_and_form(name);
        Phrase& phrase = book.phrases_[key];
        phrase.forms[form] = text;
        phrase.takes_number = phrase.takes_number || text.find("{number}") != std::string::npos;
        return Expected<void>();
    };
    return read_key_file(files, file, take).map([&] { return book; });
}

Phrasebook Phrasebook::as_language(std::string id) const {
    Phrasebook book = *this;
    book.id_ = std::move(id);
    for (auto& [key, phrase] : book.phrases_) phrase.is_reworded = false;
    book.phrases_.at("language").forms = {{"", book.id_}};
    return book;
}

Expected<void> Phrasebook::reword(const Files& files, const std::filesystem::path& file) {
    return read_key_file(files, file,
                         [&](const std::string& key, const std::string& text) { return reword(key, text); });
}

Expected<void> Phrasebook::reword(const std::string& name, const std::string& text) {
    const auto [key, form] = key_and_form(name);
    if (!has(key) || (!form.empty() && std::ranges::count(plural_forms, form) == 0))
        return failure("there is no such phrase");
    if (key == "direction" && text != "left-to-right" && text != "right-to-left")
        return failure("it must be left-to-right or right-to-left");
    if (const auto rule = row_named(plural_rules(), text); key == "plurals" && !rule)
        return tl::unexpected(rule.error());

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

std::vector<std::string> Phrasebook::keys() const {
    std::vector<std::string> keys;
    keys.reserve(phrases_.size());
    for (const auto& [key, phrase] : phrases_) keys.push_back(key);
    return keys;
}

std::vector<std::string> Phrasebook::missing() const {
    std::vector<std::string> left = keys();
    std::erase_if(left, [&](const std::string& key) { return phrases_.at(key).is_reworded; });
    const bool is_a_translation = id_ != "en" || 2 * left.size() < phrases_.size();
    return is_a_translation ? left : std::vector<std::string>();
}

std::string Phrasebook::operator()(const std::string& key, std::uint64_t number) const {
    const PluralRule& rule = **row_named(plural_rules(), phrases_.at("plurals").forms.at(""));
    const auto& forms = phrases_.at(key).forms;
    const auto form = forms.find(rule.form_for(number));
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
