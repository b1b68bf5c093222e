#include "game/graphics/text/texts.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "game/graphics/text/line_setter.h"
#include "game/graphics/text/typesetter.h"
#include "game/graphics/text/unicode.h"

namespace tilewise::typesetting {
namespace {

constexpr std::size_t any_number_of_lines = std::numeric_limits<std::size_t>::max();
constexpr int largest_em = 1000;

/// The whole graphemes of a text that start within so many bytes.
std::string_view start_of(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) return text;
    std::size_t end = 0;
    while (end < bytes) end = grapheme_end(text, end);
    return text.substr(0, end);
}

}  // namespace

std::size_t Texts::Hash::operator()(const Key& key) const {
    return std::hash<std::string_view>()(key.text) + 2 * key.style.em + (key.style.bold ? 1 : 0);
}

SetText Texts::compose(const Entry& entry, float width, std::size_t most_lines) {
    const std::string_view text = entry.text;
    SetText result;
    for (std::size_t offset = 0; offset <= text.size() && !result.is_cut;) {
        const std::string_view paragraph = text.substr(offset, text.find('\n', offset) - offset);
        const bool is_last_paragraph = offset + paragraph.size() == text.size();
        LineSetter setter(paragraph, entry.style, faces_, words_);
        if (setter.lacks_letters()) note_missing(paragraph);
        result.longest_word = std::max(result.longest_word, setter.longest_word());
        std::size_t begin = 0;
        do {
            const bool wraps = width != TextSetter::unlimited;
            const std::size_t end = wraps ? setter.next_line(begin, width) : setter.size();
            const bool ends_text = is_last_paragraph && end == setter.size();
            result.is_cut =
                ends_text ? text.size() > TextSetter::most_bytes : result.lines.size() + 1 == most_lines;
            SetText::Line line = result.is_cut
                                     ? setter.cut_line(begin, width)
                                     : setter.line(begin, wraps ? setter.without_spaces(begin, end) : end);
            line.begin += offset;
            line.end += offset;
            result.width = std::max(result.width, line.width);
            new_bytes_ += sizeof(Entry) + sizeof(line) + line.pieces.capacity() * sizeof(SetText::Piece);
            result.lines.push_back(std::move(line));
            begin = end;
        } while (begin < setter.size() && !result.is_cut);
        offset += paragraph.size() + 1;
    }
    return result;
}

Texts::Entry& Texts::entry_for(std::string_view text, TextStyle style) {
    // The byte past the limit shows that there was more.
    text = start_of(text, TextSetter::most_bytes + 1);
    style.em = std::clamp(style.em, 1, largest_em);
    auto found = entries_.find({text, style});
    if (found == entries_.end()) {
        auto entry = std::make_unique<Entry>();
        entry->text = text;
        entry->style = style;
        entry->whole = compose(*entry, TextSetter::unlimited, any_number_of_lines);
        new_bytes_ += text.size();
        const Key key{entry->text, style};
        found = entries_.emplace(key, std::move(entry)).first;
    }
    found->second->last_frame = frame_;
    return *found->second;
}

const SetText& Texts::set(std::string_view text, TextStyle style, float width, int most_lines) {
    Entry& entry = entry_for(text, style);
    const std::size_t lines = most_lines > 0 ? static_cast<std::size_t>(most_lines) : any_number_of_lines;
    // A width that was measured here may come back a rounding error smaller.
    width += 0.01F;
    if (entry.whole.width <= width && entry.whole.lines.size() <= lines) return entry.whole;

    width = width > 0 ? std::floor(width) : 0;
    for (Wrapped& known : entry.wrapped) {
        // Whole lines break at the same places in any narrower room that holds them.
        const bool still_fits = !known.result.is_cut && known.result.width <= width && width < known.width;
        if (known.most_lines != lines || (width != known.width && !still_fits)) continue;
        known.last_frame = frame_;
        return known.result;
    }
    entry.wrapped.push_front({width, lines, frame_, compose(entry, width, lines)});
    SetText& result = entry.wrapped.front().result;
    result.longest_word = entry.whole.longest_word;
    return result;
}

const std::vector<GraphemePlace>& Texts::places(std::string_view text, TextStyle style) {
    Entry& entry = entry_for(text.substr(0, text.find('\n')), style);
    if (!entry.places) {
        entry.places = LineSetter(entry.text, entry.style, faces_, words_).places();
        new_bytes_ += entry.places->size() * sizeof(GraphemePlace);
    }
    return *entry.places;
}

void Texts::note_missing(std::string_view text) {
    constexpr std::size_t most_told = 50;
    constexpr std::size_t longest_told = 200;
    text = start_of(text, longest_told);
    if (missing_.size() < most_told && std::ranges::find(missing_, text) == missing_.end())
        missing_.emplace_back(text);
}

std::optional<std::string> Texts::take_missing() {
    if (missing_told_ == missing_.size()) return std::nullopt;
    return missing_[missing_told_++];
}

void Texts::trim() {
    constexpr std::size_t most_new_bytes = 1 << 20;
    if (new_bytes_ > most_new_bytes) {
        std::erase_if(entries_, [&](const auto& entry) { return entry.second->last_frame != frame_; });
        for (const auto& [key, entry] : entries_)
            entry->wrapped.remove_if([&](const Wrapped& known) { return known.last_frame != frame_; });
        new_bytes_ = 0;
    }
    ++frame_;
}

}  // namespace tilewise::typesetting
