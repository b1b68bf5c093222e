#pragma once

#include "game/host/host.h"
#include "game/model/kiosk/config.h"

namespace tilewise {

/// Writes a picture of each of a kiosk's screens in each language, both ways up, and a page that shows them
/// all. What does not fit is added to the config's problems. It needs no display.
Expected<void> write_proofs(Host& host, KioskConfig& config, const std::filesystem::path& folder);

}  // namespace tilewise
