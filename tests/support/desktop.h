#pragma once

#include <optional>

#include <gtest/gtest.h>

#include "tests/support/process.h"

namespace tilewise {

/// The real game in a window of 1280×800 on a display of its own, driven from outside as a player would.
class Desktop {
public:
    Desktop();

    /// `environment` holds NAME=VALUE.
    void launch(std::vector<std::string> flags, const std::vector<std::string>& environment = {});
    const Process& game() const { return *game_; }
    Finished wait_for_exit() { return game_->wait(); }
    /// Stands for the folders of the player's data and state.
    const ScratchFolder& home() const { return home_; }

    /// The command that runs a program on the display.
    std::vector<std::string> on_display(std::vector<std::string> arguments) const;
    std::string xdotool(std::vector<std::string> arguments) const;
    void press(const std::string& keys) const;
    /// Waits for a control with this label to be drawn, and gives its middle.
    std::pair<int, int> place_of(const std::string& label) const;
    void click(const std::string& label) const;
    /// Waits for a text that holds these words.
    bool comes_to_show(const std::string& words) const;
    /// Waits for the game to draw at that size.
    void resize(int width, int height) const;
    void minimise() const { xdotool({"windowunmap", "--sync", window_}); }
    std::string clipboard() const {
        return Process(on_display({"xclip", "-out", "-selection", "clipboard"})).wait().out;
    }
    std::string title() const;
    testing::AssertionResult title_becomes(const std::string& wanted) const;

private:
    std::filesystem::path record_file() const { return home_.path() / "frame.json"; }

    ScratchFolder home_;
    Process server_;
    std::string display_;
    std::optional<Process> game_;
    std::string window_;
};

}  // namespace tilewise
