#pragma once

#include <functional>

#include "game/ui/kit/frame.h"
#include "solver/solve.h"

namespace tilewise::ui {

/// A method being chosen for boards of a size, and what to do with each change.
struct MethodChoice {
    Method method;
    Size size;
    std::function<void(Frame&, const Method&)> apply;
    bool needs_tree = false;
    std::optional<Uses> shared;  ///< set if the options are for several strategies at once
};

class MethodDialog : public Dialog {
public:
    explicit MethodDialog(MethodChoice choice) : choice_(std::move(choice)) {}

protected:
    MethodChoice choice_;
};

class StrategyDialog final : public MethodDialog {
public:
    using MethodDialog::MethodDialog;
    std::string title() const override { return "Choose a strategy"; }
    Point size() const override { return {1020, 600}; }
    void draw(Frame& frame, Rect content) override;
};

class HeuristicDialog final : public MethodDialog {
public:
    using MethodDialog::MethodDialog;
    std::string title() const override { return "Choose a heuristic: the estimate h of the moves left"; }
    Point size() const override;
    void draw(Frame& frame, Rect content) override;
};

class OptionsDialog final : public MethodDialog {
public:
    using MethodDialog::MethodDialog;
    std::string title() const override {
        return choice_.shared ? "Options for all of them"
                              : fmt::format("Options for {}", choice_.method.strategy->label);
    }
    Point size() const override;
    void draw(Frame& frame, Rect content) override;
};

}  // namespace tilewise::ui
