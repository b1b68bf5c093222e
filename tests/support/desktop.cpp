#include "tests/support/desktop.h"

#include <chrono>
#include <sstream>
#include <thread>

namespace tilewise {
namespace {

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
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

void Desktop::click(int x, int y) const {
    xdotool({"mousemove", "--window", window_, std::to_string(x), std::to_string(y), "click", "1"});
}

void Desktop::resize(int width, int height) const {
    xdotool({"windowsize", "--sync", window_, std::to_string(width), std::to_string(height)});
}

std::string Desktop::title() const {
    return xdotool({"getwindowname", window_});
}

testing::AssertionResult Desktop::title_becomes(const std::string& wanted) const {
    if (eventually([&] { return title() == "Tilewise - " + wanted; })) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the title stayed at " << title();
}

}  // namespace tilewise
