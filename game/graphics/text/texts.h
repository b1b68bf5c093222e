#pragma once

#include <cstddef>
#include <forward_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "game/graphics/text/faces.h"
#include "game/graphics/text/set_text.h"
#include "game/graphics/text/words.h"

namespace tilewise::typesetting {

/// Sets texts, and remembers those of the last frames. To find one again allocates nothing.
class Texts {
public:
    Texts(Faces& faces, Words& words) : faces_(faces), words_(words) {}

    const SetText& set(std::string_view text, TextStyle style, float width, int most_lines);
    const std::vector<GraphemePlace>& places(std::string_view text, TextStyle style);
    std::optional<std::string> take_missing();
    std::size_t size() const { return entries_.size(); }
    void trim();
    void clear() { entries_.clear(); }

private:
    struct Wrapped {
        float width;
        std::size_t most_lines;
        std::size_t last_frame;
        SetText result;
    };
    struct Entry {
        std::size_t last_frame = 0;
        SetText whole;
        std::string text;
        TextStyle style;
        std::forward_list<Wrapped> wrapped;
        std::optional<std::vector<GraphemePlace>> places;
    };
    /// Its text is a view of the entry's.
    struct Key {
        std::string_view text;
        TextStyle style;

        bool operator==(const Key&) const = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };

    Entry& entry_for(std::string_view text, TextStyle style);
    SetText compose(const Entry& entry, float width, std::size_t most_lines);
    void note_missing(std::string_view text);

    Faces& faces_;
    Words& words_;
    std::unordered_map<Key, std::unique_ptr<Entry>, Hash> entries_;
    std::size_t frame_ = 0;
    /// Roughly, the memory taken since texts were last forgotten.
    std::size_t new_bytes_ = 0;
    std::vector<std::string> missing_;
    std::size_t missing_told_ = 0;
};

}  // namespace tilewise::typesetting
