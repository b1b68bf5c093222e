#pragma once

#include <map>
#include <string>

#include "game/model/core/deal.h"
#include "game/model/core/settings.h"

namespace tilewise {

/// All that the player has chosen.
struct Preferences {
    Settings settings;
    HelpLevel help = HelpLevel::values;
    Method method;
    Deal deal;

    bool operator==(const Preferences&) const = default;
};

/// Values by name. Each is saved by itself, so that a change to one leaves the others alone.
using PreferenceTexts = std::map<std::string, std::string>;

/// Each formula is a preference of its own. One that was removed has no text.
inline std::string preference_for_formula(std::string_view name) {
    return fmt::format("formula {}", name);
}

/// The name, with a number after it if a formula has it already.
std::string free_name_like(const std::string& name, const std::vector<SavedFormula>& formulas);

PreferenceTexts to_texts(Preferences preferences);
/// A name that is missing, or a value that means nothing, leaves its default.
Preferences preferences_from(const PreferenceTexts& texts, Preferences preferences = {});

}  // namespace tilewise
