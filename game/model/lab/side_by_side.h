#pragma once

#include <array>

#include "game/model/lab/lab.h"
#include "game/model/screen/screen_model.h"

namespace tilewise {

/// Two searches of one board that take their steps together. The one that ends first waits for the other.
class SideBySide final : public ScreenModel {
public:
    static constexpr ScreenInfo info{
        .id = "side-by-side", .parent = "lab", .shows_searches = true, .can_be_projected = true};

    explicit SideBySide(World& world) : SideBySide(world.solvers) {}
    explicit SideBySide(const Solvers& solvers);

    /// Begins at step 0.
    void open(const Puzzle& puzzle, const std::array<Method, 2>& methods);
    /// Picking and unfolding do nothing here.
    bool apply(const Command& command) override;
    void update(double seconds) override;
    std::optional<double> seconds_to_next_change() const override;
    void hide() override { is_running_ = false; }

    std::optional<Puzzle> puzzle() const override { return left_.puzzle(); }
    bool use_puzzle(const Puzzle& puzzle) override;
    void choose_method(MethodOwner owner, const Method& method) override;
    Destination place() const override;
    static Expected<void> check(const Destination& place);
    void arrange(const Destination& place) override;

    const Lab& side(std::size_t index) const { return index == 0 ? left_ : right_; }
    std::array<Method, 2> methods() const { return {left_.method(), right_.method()}; }

    std::uint64_t step() const { return std::min(step_, last_step().value_or(step_)); }
    bool is_running() const { return is_running_; }
    bool has_searches() const;
    /// Whether a side has come to the end of its record, but not of its search.
    bool is_record_full(std::size_t index) const;
    bool is_at_end() const { return step() == last_step(); }

private:
    /// Of the longer record; unknown until both are made.
    std::optional<std::uint64_t> last_step() const;
    void on(const LabCommand& command);
    void step_to(std::uint64_t step);

    Lab left_;
    Lab right_;
    std::uint64_t step_ = 0;
    bool is_running_ = false;
    Pace pace_{Lab::slowest, Lab::fastest, 2};
};

}  // namespace tilewise
