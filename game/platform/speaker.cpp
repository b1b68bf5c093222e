#include "game/platform/speaker.h"

#include <array>
#include <cmath>
#include <numbers>

namespace tilewise {
namespace {

constexpr int sample_rate = 44'100;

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
        for (const double hertz : {523.25, 659.26, 783.99, 1046.5})
            strike(samples, start += 0.1, hertz, 0.08, 0.09);
    }
    return samples;
}

Speaker::~Speaker() {
    if (!device_.valid()) return;
    device_.wait();
    SDL_AudioQuit();
}

void Speaker::open() {
    if (device_.valid()) return;
    device_ = std::async(std::launch::async, []() -> SDL_AudioDeviceID {
        if (SDL_AudioInit(nullptr) != 0) return 0;
        const SDL_AudioSpec wanted{
            .freq = sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 1024};
        const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        SDL_PauseAudioDevice(device, 0);
        return device;
    });
}

void Speaker::play(Sound sound) const {
    if (!device_.valid() || device_.wait_for(std::chrono::seconds(0)) != std::future_status::ready ||
        device_.get() == 0)
        return;
    static const std::array all{samples_of(Sound::slide), samples_of(Sound::home), samples_of(Sound::solved)};
    const std::vector<float>& samples = all.at(static_cast<std::size_t>(sound));
    SDL_ClearQueuedAudio(device_.get());
    SDL_QueueAudio(device_.get(), samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
}

}  // namespace tilewise
