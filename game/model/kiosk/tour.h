#pragma once

#include "game/model/core/queue_executor.h"
#include "game/model/kiosk/kiosk.h"

namespace tilewise {

/// Takes a kiosk that keeps its own PIN, and has none yet, through each of its screens in its first language,
/// and names each to `look`. All its background work must go to `executor`.
void tour(Kiosk& kiosk, QueueExecutor& executor, const std::function<void(const std::string&)>& look);

}  // namespace tilewise
