#pragma once

#include <array>

#include "game/model/lab/lab.h"

namespace tilewise {

/// Two searches of one board that take their steps together. The one that ends first waits for the other.
class SideBySide {
public:
    explicit SideBySide(const Solvers& solvers);

    /// Begins at step 0.
    void open(const Puzzle& puzzle, const std::array<Method, 2>& methods);
    /// Picking and unfolding do nothing here.
    void apply(const LabCommand& command);
    void update(double seconds);
    std::optional<double> seconds_to_next_change() const;

    const Lab& side(std::size_t index) const { return index == 0 ? left_ : right_; }
    const Puzzle& puzzle() const { return left_.puzzle(); }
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
    void go_to(std::uint64_t step);

    Lab left_;
    Lab right_;
    std::uint64_t step_ = 0;
    bool is_running_ = false;
    Pace pace_{Lab::slowest, Lab::fastest, 2};
};

}  // namespace tilewise
