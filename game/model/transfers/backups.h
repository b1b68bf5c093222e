#pragma once

#include "game/model/screen/part.h"

namespace tilewise {

/// Saves all of the player's data as one file, and adds what such a file has that is new. Both go by the
/// saved file itself, since another running copy may have written to it.
class Backups final : public Part {
public:
    static constexpr std::size_t most_bytes = 200'000'000;

    explicit Backups(World& world) : world_(world), reading_(world.solvers.executor) {}

    bool apply(const Command& command) override;
    void update(double seconds) override;

private:
    void on(const command::SaveBackup& save);
    void on(const command::RestoreBackup& restore);

    World& world_;
    Job<Found> reading_;
    std::string name_;
};

}  // namespace tilewise
