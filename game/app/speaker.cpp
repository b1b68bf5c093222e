#include "game/app/speaker.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include <SDL.h>

namespace tilewise {
namespace {

constexpr int sample_rate = 44'100;
constexpr double seconds_until_closed = 10;
constexpr double seconds_between_tries = 2;
constexpr double seconds_until_stale = 0.5;  ///< a later sound would not seem to belong to its move

/// Adds a struck wooden bar: a tone, and a faint overtone two octaves up that dies sooner.
void strike(std::vector<float>& samples, double start, double hertz, double loudness, double half_life) {
    const auto first = static_cast<std::size_t>(start * sample_rate);
    const auto length = static_cast<std::size_t>(9 * half_life * sample_rate);
    samples.resize(std::max(samples.size(), first + length));
    for (std::size_t i = 0; i < length; ++i) {
        const double time = static_cast<double>(i) / sample_rate;
        const double phase = 2 * std::numbers::pi * hertz * time;
        const double fading = std::exp2(-time / half_life);
        const double attack = std::min(1.0, time / 0.002);
        samples[first + i] += static_cast<float>(loudness * attack * fading *
                                                 (std::sin(phase) + 0.3 * fading * std::sin(4 * phase)));
    }
}

}  // namespace

std::vector<float> samples_of(Sound sound) {
    std::vector<float> samples;
    strike(samples, 0, 294, 0.12, 0.008);
    if (sound == Sound::home) strike(samples, 0.01, 784, 0.05, 0.02);
    if (sound == Sound::solved) {
        double start = 0;
        for (const double hertz : {523.25, 659.26, 783.99, 1046.5}) {
            start += 0.1;
            strike(samples, start, hertz, 0.08, 0.09);
        }
    }
    return samples;
}

/// SDL's audio is started anew for each, so that it finds a sound server or a card that has come since.
class Speaker::Device {
public:
    Device() {
        if (SDL_AudioInit(nullptr) != 0) return;
        const SDL_AudioSpec wanted{
            .freq = sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
        id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        SDL_PauseAudioDevice(id_, 0);
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() { SDL_AudioQuit(); }

    /// False if it never opened, or has been unplugged.
    bool works() const { return SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING; }

    void play(Sound sound) const {
        static const std::map<Sound, std::vector<float>> all{{Sound::slide, samples_of(Sound::slide)},
                                                             {Sound::home, samples_of(Sound::home)},
                                                             {Sound::solved, samples_of(Sound::solved)}};
        const std::vector<float>& samples = all.at(sound);
        SDL_ClearQueuedAudio(id_);
        SDL_QueueAudio(id_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
    }

private:
    SDL_AudioDeviceID id_ = 0;
};

void Speaker::play(Sound sound, double now) {
    waiting_ = sound;
    last_asked_ = now;
    update(now);
}

void Speaker::update(double now) {
    if (auto changed = change_.take()) device_ = std::move(*changed).value_or(nullptr);
    if (now > last_asked_ + seconds_until_stale) waiting_.reset();
    if (change_.is_running()) return;
    if (!device_) {
        if (waiting_ && now >= next_try_at_) open(now);
    } else if (!device_->works() || now >= last_asked_ + seconds_until_closed) {
        close();
    } else if (waiting_) {
        device_->play(*std::exchange(waiting_, std::nullopt));
    }
}

std::optional<double> Speaker::next_update_at() const {
    if (!device_) return std::nullopt;
    return last_asked_ + seconds_until_closed;
}

void Speaker::open(double now) {
    next_try_at_ = now + seconds_between_tries;
    change_.start([](auto&) {
        auto device = std::make_shared<Device>();
        return device->works() ? device : nullptr;
    });
}

void Speaker::close() {
    // Whichever copy of the work runs is to end the device, before the job ends and another can be opened.
    const auto held = std::make_shared<std::shared_ptr<Device>>(std::exchange(device_, nullptr));
    change_.start([held](auto&) {
        held->reset();
        return std::shared_ptr<Device>();
    });
}

}  // namespace tilewise
