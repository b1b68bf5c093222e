#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "solver/support/language/plurals.h"
#include "solver/support/language/translations.h"

namespace tilewise {

struct Language {
    std::string code = "en";
    std::string name = "English";  ///< in itself
    const PluralRule* plurals = find_plural_rule("english");
    std::string thousands_mark = ",";
    std::string decimal_mark = ".";
    bool is_right_to_left = false;
    bool has_spaces = true;  ///< between its sentences
    bool has_capitals = true;
    Translations translations;
};

/// Those that we ship, as yet without their translations. English is first.
std::span<const Language> languages();

/// By a code such as "fr", "fr-CA" or "fr_CA.UTF-8". Null if we do not ship it.
const Language* find_language(std::string_view code);
/// The same for a code that the user gave.
Expected<const Language*> read_language(std::string_view code);

/// Where a shipped language's translations are, within the assets. English has none.
std::filesystem::path translations_file(const Language& language);

/// A shipped language with the translations of that file.
Expected<std::shared_ptr<const Language>> with_translations(const Language& language,
                                                            std::string_view mo_file);
/// The same from the disk.
Expected<std::shared_ptr<const Language>> load_language(const Language& language,
                                                        const std::filesystem::path& assets);

/// The whole program speaks one language, as with gettext, since any function may have an error to word. It
/// is English until use_language() is called. Any thread may read it.
const Language& language_in_use();

/// Null is English. The language is then kept for good, since other threads may yet hold its words; so hand
/// over the same one each time.
void use_language(std::shared_ptr<const Language> language);

/// While one lives, its thread speaks English: for words that a program reads back. Work must not pause under
/// it, since the browser's fibers share a thread.
class InEnglish {
public:
    explicit InEnglish(bool is_wanted = true);
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
    ~InEnglish();

private:
    bool is_wanted_;
};

}  // namespace tilewise
