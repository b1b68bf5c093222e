#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "game/model/core/files.h"

namespace tilewise {

/// Every word that a kiosk's visitor sees, in one language.
class Phrasebook {
public:
    /// The shipped English, which settles what keys there are, and which of them take a {number}.
    static Expected<Phrasebook> read(const Files& files, const std::filesystem::path& file);

    /// A language that has yet to be worded, and so is in this one's words.
    Phrasebook as_language(std::string id) const;
    /// What the file leaves out stays as it is.
    Expected<void> reword(const Files& files, const std::filesystem::path& file);
    Expected<void> reword(const std::string& key, const std::string& text);

    /// Such as "fr".
    const std::string& id() const { return id_; }
    bool is_right_to_left() const { return (*this)("direction") == "right-to-left"; }
    std::vector<std::string> keys() const;
    /// Those that a translation has left in English. A few rewordings of English are no translation.
    std::vector<std::string> missing() const;

    bool has(const std::string& key) const { return phrases_.contains(key); }
    /// In the form that goes with the number.
    std::string operator()(const std::string& key, std::uint64_t number = 0) const;
    /// With the language's own mark between the thousands.
    std::string number(std::uint64_t value) const;

private:
    struct Phrase {
        std::map<std::string, std::string, std::less<>> forms;  ///< the usual one has no name
        bool takes_number = false;
        bool is_reworded = false;
    };

    std::string id_ = "en";
    std::map<std::string, Phrase> phrases_;
};

}  // namespace tilewise
