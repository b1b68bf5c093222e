#pragma once

#include "game/model/links/keys.h"
#include "game/model/screen/screen_model.h"

namespace tilewise {

/// "play, learn, ... or review"
std::string ids_of_screens(std::span<const ScreenKind> screens);

/// Where keys lead, if one of these screens can go there.
Expected<Destination> read_destination(const LinkFields& fields, KeysFrom origin,
                                       std::span<const ScreenKind> screens);
Expected<Destination> read_link(std::string_view link, std::span<const ScreenKind> screens,
                                KeysFrom origin = KeysFrom::link);

}  // namespace tilewise
