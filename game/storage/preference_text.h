#pragma once

#include "game/model/saving/store.h"

namespace tilewise {

using PreferenceTexts = std::map<std::string, std::string>;

PreferenceTexts to_texts(Preferences preferences);
/// A name that is missing, or a value that means nothing, leaves its default.
Preferences preferences_from(const PreferenceTexts& texts);

}  // namespace tilewise
