#pragma once

#include <memory>

#include "game/model/saving/store.h"

namespace tilewise {

/// What the player has chosen, and the way by which every part of the game saves.
class Profile {
public:
    explicit Profile(std::shared_ptr<Store> store) : store_(std::move(store)) {}

    const std::shared_ptr<Store>& store() const { return store_; }
    /// Until it is, only what was chosen in this launch is known.
    bool is_read() const { return is_read_; }
    /// What was chosen in this launch stays.
    void take_in(PreferenceTexts found);

    /// Keeps a text by name: a preference, or where a screen was left.
    void remember(const std::string& name, const std::string& text);
    /// Empty if there is none.
    std::string recall(const std::string& name) const;

    /// Those that are `lent` stand in for the player's own.
    Preferences preferences(PreferenceTexts lent = {}) const;
    /// The system's theme and motion serve wherever the player has not chosen their own.
    void follow(SystemLook look) { system_look_ = look; }

    /// What is added here goes to the store at the next send().
    Changes& changes() { return changes_; }
    void send();

private:
    std::shared_ptr<Store> store_;
    bool is_read_ = false;
    PreferenceTexts chosen_;
    SystemLook system_look_;
    Changes changes_;
};

}  // namespace tilewise
