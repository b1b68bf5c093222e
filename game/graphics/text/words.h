#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "game/graphics/text/atlas.h"
#include "game/graphics/text/face.h"

namespace tilewise::typesetting {

/// Letters of one face, script and direction, which are shaped together.
struct Word {
    std::string letters;
    Face* face = nullptr;
    Shaping shaping;
    float advance = 0;  ///< in whole pixels
    Sprite sprite;      ///< made when it is first drawn
};

/// Measures each word once, whichever texts it is in.
class Words {
public:
    const std::shared_ptr<Word>& get(std::string_view letters, Face& face, const Shaping& shaping);
    std::size_t size() const { return words_.size(); }
    /// When there are many, forgets those that are in no text.
    void trim();

private:
    /// Its letters are a view of the word's.
    struct Key {
        std::string_view letters;
        const Face* face;
        Shaping shaping;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    std::unordered_map<Key, std::shared_ptr<Word>, Hash> words_;
    std::size_t kept_ = 0;
};

}  // namespace tilewise::typesetting
