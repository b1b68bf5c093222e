#pragma once

#include <functional>
#include <string>

#include "game/model/kiosk/kiosk.h"

namespace tilewise {

/// Takes a kiosk through each of its screens in one language, which must be its first, and names each to
/// `look`. `settle` must finish the kiosk's background work.
void tour(Kiosk& kiosk, const std::function<void()>& settle,
          const std::function<void(const std::string&)>& look);
/// The same for the finish of one picture, with its caption.
void tour_picture(Kiosk& kiosk, const std::string& picture, const std::function<void()>& settle);

}  // namespace tilewise
