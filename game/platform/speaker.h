#pragma once

#include <future>
#include <vector>

#include <SDL.h>

namespace tilewise {

enum class Sound { slide, home, solved };

/// The game's sounds, worked out as samples from -1 to 1.
std::vector<float> samples_of(Sound sound);

/// Plays a sound at a time. With no sound device it is silent, which is normal.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// Opens the device in the background, since a sound server can be slow to answer.
    void open();
    void play(Sound sound) const;

private:
    std::shared_future<SDL_AudioDeviceID> device_;
};

}  // namespace tilewise
