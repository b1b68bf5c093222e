#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

#include "game/model/core/files.h"
#include "solver/support/expected.h"

namespace tilewise {

/// Every word that a kiosk's visitor sees.
class Phrasebook {
public:
    /// The shipped file, which settles what keys there are, and which of them take a {number}.
    static Expected<Phrasebook> read(const Files& files, const std::filesystem::path& file);
    /// Takes an operator's wording. What it leaves out stays as it is.
    Expected<void> reword(const Files& files, const std::filesystem::path& file);

    bool has(const std::string& key) const { return phrases_.contains(key); }
    std::string operator()(const std::string& key, std::uint64_t number = 0) const;
    /// With the language's own mark between the thousands.
    std::string number(std::uint64_t value) const;

private:
    struct Phrase {
        std::string text;
        bool takes_number = false;
    };

    std::map<std::string, Phrase> phrases_;
};

}  // namespace tilewise
