#include "game/graphics/text/faces.h"

#include <stdexcept>
#include <utility>

namespace tilewise::typesetting {

Faces::Faces(const TypefaceFile& regular, const TypefaceFile& bold, FindTypeface find)
    : find_(std::move(find)), regular_(required(regular)), bold_(required(bold)) {}

void Faces::put_in_front(const TypefaceFile& file) {
    front_ = required(file);
}

Face* Faces::opened(const TypefaceFile& file) {
    for (const std::unique_ptr<FileFace>& face : open_) {
        if (face->file() == file) return face.get();
    }
    // Each holds memory, or a file open.
    constexpr std::size_t most_faces = 100;
    if (open_.size() == most_faces) return nullptr;
    std::unique_ptr<FileFace> face = FileFace::open(file);
    return face ? open_.emplace_back(std::move(face)).get() : nullptr;
}

Face* Faces::required(const TypefaceFile& file) {
    Face* const face = opened(file);
    if (face == nullptr) throw std::runtime_error("cannot read the typeface " + file.path.string());
    return face;
}

ChosenFace Faces::ask_host(char32_t letter, bool bold) {
    const std::optional<TypefaceFile> file = find_ ? find_(letter, bold) : std::nullopt;
    Face* const face = file ? opened(*file) : nullptr;
    if (face == nullptr || !face->has(letter)) return {last_resort_.get(), bold};
    return {face, bold && find_(letter, false) == file};
}

ChosenFace Faces::choose(char32_t letter, bool bold, ChosenFace neighbour) {
    if (front_ != nullptr && front_->has(letter)) return {front_, bold};
    const ChosenFace ours{bold ? bold_ : regular_, bold && bold_ == regular_};
    if (ours.face->has(letter)) return ours;
    if (neighbour.face != nullptr && neighbour.face->has(letter)) return neighbour;

    auto& answers = from_host_[bold ? 1 : 0];
    constexpr std::size_t most_answers = 1 << 14;
    if (answers.size() > most_answers) answers.clear();
    const auto [answer, is_new] = answers.try_emplace(letter);
    if (is_new) answer->second = ask_host(letter, bold);
    return answer->second.face != nullptr ? answer->second : ours;
}

}  // namespace tilewise::typesetting
