#include "game/graphics/text/typeface_file.h"

#include "game/graphics/text/file_face.h"

namespace tilewise {

Expected<std::string> checked_typeface_file(const std::string& name,
                                            const std::filesystem::path& relative_to) {
    const std::filesystem::path file = std::filesystem::absolute(relative_to / name);
    if (typesetting::FileFace::open({file})) return file.string();
    return failure("{} cannot be read as a TrueType or OpenType file", file.string());
}

}  // namespace tilewise
