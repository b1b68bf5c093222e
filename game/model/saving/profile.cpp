#include "game/model/saving/profile.h"

namespace tilewise {

void Profile::take_in(PreferenceTexts found) {
    chosen_.merge(found);
    is_read_ = true;
}

void Profile::remember(const std::string& name, const std::string& text) {
    const auto known = chosen_.find(name);
    if (known == chosen_.end() || known->second != text) chosen_[name] = changes_.preferences[name] = text;
}

std::string Profile::recall(const std::string& name) const {
    const auto found = chosen_.find(name);
    return found != chosen_.end() ? found->second : "";
}

Preferences Profile::preferences(PreferenceTexts lent) const {
    lent.insert(chosen_.begin(), chosen_.end());
    // Until the store is read, nobody can be taken for a new player.
    const Preferences usual{.settings = {.reduced_motion = system_look_.reduced_motion,
                                         .theme = system_look_.theme,
                                         .offers_welcome = is_read_,
                                         .few_estimates = is_read_},
                            .deal = {.shuffle = Shuffle::easy}};
    return preferences_from(lent, usual);
}

void Profile::send() {
    if (!changes_.is_empty()) store_->save(std::exchange(changes_, {}));
}

}  // namespace tilewise
