#include "game/graphics/text/typeface_file.h"

#include "game/graphics/text/file_face.h"
#include "solver/support/files.h"

namespace tilewise {

Expected<std::string> checked_typeface_file(const std::string& name,
                                            const std::filesystem::path& relative_to) {
    const std::filesystem::path file = whole_path(name, relative_to);
    if (typesetting::FileFace::open({file})) return file.string();
    return failure("{} cannot be read as a TrueType or OpenType file", file.string());
}

}  // namespace tilewise
