#include "game/graphics/text/words.h"

#include <cmath>
#include <utility>

namespace tilewise::typesetting {

std::size_t Words::Hash::operator()(const Key& key) const {
    return std::hash<std::string_view>()(key.letters) + std::hash<const Face*>()(key.face) + key.shaping.em;
}

const std::shared_ptr<Word>& Words::get(std::string_view letters, Face& face, const Shaping& shaping) {
    if (const auto known = words_.find({letters, &face, shaping}); known != words_.end())
        return known->second;
    auto word = std::make_shared<Word>(
        Word{std::string(letters), &face, shaping, std::round(face.advance(letters, shaping))});
    const Key key{word->letters, &face, shaping};
    return words_.emplace(key, std::move(word)).first->second;
}

void Words::trim() {
    constexpr std::size_t spare_words = 4096;
    if (words_.size() <= kept_ + spare_words) return;
    std::erase_if(words_, [](const auto& entry) { return entry.second.use_count() == 1; });
    kept_ = words_.size();
}

}  // namespace tilewise::typesetting
