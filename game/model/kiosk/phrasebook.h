#pragma once

#include <map>

#include "game/model/kiosk/key_file.h"

namespace tilewise {

/// Every word that a kiosk's visitor sees or is told, in one language.
class Phrasebook {
public:
    /// The shipped English, which settles what keys there are, and which of them take a {number}.
    explicit Phrasebook(const std::vector<KeyLine>& english);

    /// A language that has yet to be worded, and so is in this one's words.
    Phrasebook as_language(std::string id) const;
    Expected<void> reword(const KeyLine& line);

    /// Such as "fr".
    const std::string& id() const { return id_; }
    bool is_right_to_left() const { return (*this)("direction") == "right-to-left"; }
    /// The keys that a translation has left in English. A few rewordings of English are no translation.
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
