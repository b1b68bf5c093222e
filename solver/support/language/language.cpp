#include "solver/support/language/language.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <vector>

#include "solver/support/files.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

std::atomic<const Language*> spoken_language = nullptr;
thread_local int english_scopes = 0;

}  // namespace

std::span<const Language> languages() {
    static const std::vector<Language> shipped{
        {},
        {.code = "es", .name = "Español", .thousands_mark = ".", .decimal_mark = ","},
        {.code = "fr",
         .name = "Français",
         .plurals = find_plural_rule("french"),
         .thousands_mark = "\u00A0",
         .decimal_mark = ","},
        {.code = "de", .name = "Deutsch", .thousands_mark = ".", .decimal_mark = ","},
        {.code = "zh",
         .name = "中文",
         .plurals = find_plural_rule("chinese"),
         .has_spaces = false,
         .has_capitals = false},
        {.code = "ja",
         .name = "日本語",
         .plurals = find_plural_rule("chinese"),
         .has_spaces = false,
         .has_capitals = false},
        {.code = "ar",
         .name = "العربية",
         .plurals = find_plural_rule("arabic"),
         .is_right_to_left = true,
         .has_capitals = false},
    };
    return shipped;
}

const Language* find_language(std::string_view code) {
    const std::string plain = lower_case(code.substr(0, code.find_first_of("-_.@")));
    const auto all = languages();
    const auto found = std::ranges::find(all, plain, &Language::code);
    return found == all.end() ? nullptr : &*found;
}

Expected<const Language*> read_language(std::string_view code) {
    if (const Language* const found = find_language(code)) return found;
    std::vector<std::string> codes;
    for (const Language& language : languages()) codes.push_back(language.code);
    return failure("{given} is not one of {choices}",
                   {{"given", excerpt(code)}, {"choices", listed_with_or(codes)}});
}

std::filesystem::path translations_file(const Language& language) {
    return std::filesystem::path("languages") / (language.code + ".mo");
}

Expected<std::shared_ptr<const Language>> with_translations(const Language& language,
                                                            std::string_view mo_file) {
    Expected<Translations> translations = Translations::from_mo(mo_file);
    if (!translations) return tl::unexpected(translations.error());
    auto whole = std::make_shared<Language>(language);
    whole->translations = std::move(*translations);
    return whole;
}

Expected<std::shared_ptr<const Language>> load_language(const Language& language,
                                                        const std::filesystem::path& assets) {
    if (language.code == languages().front().code) return nullptr;
    constexpr std::size_t most_bytes = std::size_t{8} << 20;
    return read_file(assets / translations_file(language), most_bytes)
        .and_then([&](const std::string& bytes) { return with_translations(language, bytes); });
}

const Language& language_in_use() {
    const Language* const spoken = spoken_language;
    return spoken != nullptr && english_scopes == 0 ? *spoken : languages().front();
}

void use_language(std::shared_ptr<const Language> language) {
    static std::mutex mutex;
    static std::set<std::shared_ptr<const Language>> kept;
    const std::scoped_lock lock(mutex);
    spoken_language = language.get();
    kept.insert(std::move(language));
}

InEnglish::InEnglish(bool is_wanted) : is_wanted_(is_wanted) {
    if (is_wanted_) ++english_scopes;
}

InEnglish::~InEnglish() {
    if (is_wanted_) --english_scopes;
}

}  // namespace tilewise
