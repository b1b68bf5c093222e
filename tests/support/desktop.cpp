#ifndef _WIN32

#include "tests/support/desktop.h"

#include <chrono>
#include <cmath>
#include <sstream>
#include <thread>

#include <nlohmann/json.hpp>

namespace tilewise {
namespace {

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

/// The game's record of its last frame; empty before the first.
nlohmann::json frame_in(const std::filesystem::path& file) {
    return std::filesystem::exists(file) ? nlohmann::json::parse(read_file(file)) : nlohmann::json::object();
}

}  // namespace

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"}) {
    if (!eventually([&] { return server_.output_so_far().ends_with('\n'); }))
        throw std::runtime_error("Xvfb did not start");
    display_ = ":" + first_line(server_.output_so_far());
}

std::vector<std::string> Desktop::on_display(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"env", "DISPLAY=" + display_, "SDL_VIDEODRIVER=x11",
                                         "SDL_AUDIODRIVER=dummy", "XDG_DATA_HOME=" + home_.path().string(),
                                         "XDG_STATE_HOME=" + (home_.path() / "state").string()});
    return arguments;
}

std::string Desktop::xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return first_line(Process(on_display(arguments)).wait().out);
}

void Desktop::launch(std::vector<std::string> flags, const std::vector<std::string>& environment) {
    flags.insert(flags.begin(), TILEWISE_PROGRAMS "/tilewise");
    flags.insert(flags.begin(), environment.begin(), environment.end());
    flags.insert(flags.begin(), "TILEWISE_FRAME_RECORD=" + record_file().string());
    std::filesystem::remove(record_file());
    game_.emplace(on_display(flags));
    ASSERT_TRUE(eventually(
        [&] { return !(window_ = xdotool({"search", "--onlyvisible", "--name", "Tilewise - "})).empty(); }));
    xdotool({"windowfocus", "--sync", window_});
}

void Desktop::press(const std::string& keys) const {
    std::vector<std::string> arguments{"key", "--delay", "2"};
    std::istringstream words(keys);
    for (std::string key; words >> key;) arguments.push_back(key);
    xdotool(arguments);
}

std::pair<int, int> Desktop::place_of(const std::string& label) const {
    nlohmann::json rect;
    const bool is_drawn = eventually([&] {
        for (const nlohmann::json& item : frame_in(record_file()).value("items", nlohmann::json::array())) {
            if (rect.is_null() && item["label"] == label && item["role"] != "text" && item.contains("rect"))
                rect = item["rect"];
        }
        return !rect.is_null();
    });
    if (!is_drawn) throw std::runtime_error("no control is labelled " + label);
    return {rect[0].get<int>() + rect[2].get<int>() / 2, rect[1].get<int>() + rect[3].get<int>() / 2};
}

void Desktop::click(const std::string& label) const {
    const auto [x, y] = place_of(label);
    // From afar, or it could be taken for the second half of a double click.
    xdotool({"mousemove", "--window", window_, "1", "1"});
    xdotool({"mousemove", "--window", window_, std::to_string(x), std::to_string(y), "click", "1"});
}

bool Desktop::comes_to_show(const std::string& words) const {
    return eventually([&] {
        const nlohmann::json items = frame_in(record_file()).value("items", nlohmann::json::array());
        return std::any_of(items.begin(), items.end(), [&](const nlohmann::json& item) {
            return item["label"].get<std::string>().find(words) != std::string::npos;
        });
    });
}

void Desktop::resize(int width, int height) const {
    xdotool({"windowsize", "--sync", window_, std::to_string(width), std::to_string(height)});
    EXPECT_TRUE(eventually([&] {
        const nlohmann::json size = frame_in(record_file()).value("size", nlohmann::json{0, 0});
        return std::lround(size[0].get<double>()) == width && std::lround(size[1].get<double>()) == height;
    }));
}

std::string Desktop::title() const {
    return xdotool({"getwindowname", window_});
}

testing::AssertionResult Desktop::title_becomes(const std::string& wanted) const {
    if (eventually([&] { return title() == "Tilewise - " + wanted; })) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the title stayed at " << title();
}

}  // namespace tilewise

#endif
