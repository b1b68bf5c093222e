#pragma once

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

#include "game/graphics/text/file_face.h"

namespace tilewise::typesetting {

struct ChosenFace {
    Face* face = nullptr;
    bool is_emboldened = false;

    bool operator==(const ChosenFace&) const = default;
};

/// Chooses a face for each letter: the kiosk's own, then ours, then the host's. A face stays open for good.
class Faces {
public:
    /// These two throw std::runtime_error if a file is unreadable.
    Faces(const TypefaceFile& regular, const TypefaceFile& bold, FindTypeface find);
    void put_in_front(const TypefaceFile& file);
    /// For the letters that no file has.
    void put_last(std::unique_ptr<Face> face) { last_resort_ = std::move(face); }

    /// If no face has the letter this is ours, which draws a box. `neighbour` is tried before the host is
    /// asked, since letters join only within one face.
    ChosenFace choose(char32_t letter, bool bold, ChosenFace neighbour = {});

private:
    Face* opened(const TypefaceFile& file);
    Face* required(const TypefaceFile& file);
    ChosenFace ask_host(char32_t letter, bool bold);

    FindTypeface find_;
    std::vector<std::unique_ptr<FileFace>> open_;
    std::unique_ptr<Face> last_resort_;
    Face* regular_;
    Face* bold_;
    Face* front_ = nullptr;
    /// Regular, then bold.
    std::array<std::unordered_map<char32_t, ChosenFace>, 2> from_host_;
};

}  // namespace tilewise::typesetting
