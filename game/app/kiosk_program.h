#pragma once

#include "game/app/flags.h"
#include "game/app/program.h"

namespace tilewise {

Expected<std::unique_ptr<Program>> start_kiosk(Host& host, const KioskFlags& flags, Random random);

}  // namespace tilewise
