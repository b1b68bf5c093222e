#pragma once

#include "game/app/flags.h"
#include "game/host/host.h"
#include "game/model/kiosk/config.h"

namespace tilewise {

/// Reads a kiosk's files. Any thread may call what this returns.
std::function<Expected<KioskConfig>()> kiosk_reader(Host& host, const KioskFlags& flags);
/// Takes out the languages that this machine has no letters for, and notes what else a visitor could not
/// read.
void fit_to_machine(KioskConfig& config, Host& host);

}  // namespace tilewise
