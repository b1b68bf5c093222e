#include "game/model/kiosk/phrasebook.h"

#include "game/model/kiosk/key_file.h"
#include "solver/support/words.h"

namespace tilewise {

Expected<Phrasebook> Phrasebook::read(const Files& files, const std::filesystem::path& file) {
    Phrasebook book;
    const auto take = [&](const std::string& key, const std::string& text) {
        book.phrases_[key] = {text, text.find("{number}") != std::string::npos};
        return Expected<void>();
    };
    const Expected<void> taken = read_key_file(files, file, take);
    if (!taken) return tl::unexpected(taken.error());
    return book;
}

Expected<void> Phrasebook::reword(const Files& files, const std::filesystem::path& file) {
    return read_key_file(files, file, [&](const std::string& key, const std::string& text) -> Expected<void> {
        if (!has(key)) return failure("there is no such phrase");
        Phrase& phrase = phrases_.at(key);
        const auto check = [&](std::string_view name) -> Expected<std::string> {
            if (phrase.takes_number && name == "number") return "";
            return failure("{{{}}} means nothing here; this phrase takes {}", name,
                           phrase.takes_number ? "only {number}" : "no number");
        };
        const Expected<std::string> filled = fill_in(text, check);
        if (!filled) return tl::unexpected(filled.error());
        phrase.text = text;
        return {};
    });
}

std::string Phrasebook::operator()(const std::string& key, std::uint64_t number) const {
    return *fill_in(phrases_.at(key).text,
                    [&](std::string_view) -> Expected<std::string> { return this->number(number); });
}

std::string Phrasebook::number(std::uint64_t value) const {
    std::string text;
    for (const char digit : with_commas(value))
        text += digit == ',' ? phrases_.at("thousands").text : std::string(1, digit);
    return text;
}

}  // namespace tilewise
