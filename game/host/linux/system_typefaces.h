#pragma once

#include <memory>
#include <optional>

#include "game/graphics/text/typeface_file.h"

struct _FcConfig;  // NOLINT(readability-identifier-naming): fontconfig's name for it

namespace tilewise {

/// The installed typefaces, which are listed only when one is first needed. Without fontconfig there are
/// none.
class SystemTypefaces {
public:
    std::optional<TypefaceFile> find(char32_t letter, bool bold);

private:
    std::shared_ptr<_FcConfig> config_;
};

}  // namespace tilewise
