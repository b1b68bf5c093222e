#include "solver/training/model.h"

#include <cmath>

#include "solver/fast/learned/learned_score.h"
#include "solver/training/twins.h"

namespace tilewise::learned {
namespace {

constexpr std::array layers{window_layer, blank_layer};
constexpr float largest_byte = 127;

/// For each set of boards, 1 for those in it and 0 for the rest.
constexpr auto is_user = [] {
    std::array<std::array<float, Example::boards>, 1 << Example::boards> all{};
    for (std::size_t users = 0; users < all.size(); ++users) {
        for (int board = 0; board < Example::boards; ++board)
            all[users][board] = static_cast<float>(users >> board & 1);
    }
    return all;
}();

/// Calls visit(first, end, unit) for each run of the layers' weights that has one unit.
template <typename Visit>
void for_each_run(Visit visit) {
    for (const Layer& layer : layers) {
        visit(layer.first, layer.output_row(0), static_cast<float>(input_unit));
        visit(layer.output_row(0), layer.end(), static_cast<float>(output_unit));
    }
}

float between(float least, float most, Random& random) {
    constexpr int steps = 10000;
    return std::lerp(least, most, static_cast<float>(random.below(steps)) / steps);
}

}  // namespace

Model::Model(Random& random) {
    for (const Layer& layer : layers) {
        for (int index = layer.first; index < layer.bias_row(0); ++index) {
            const int code = (index - layer.first) / layer.channels % codes;
            const bool is_unused = index > layer.input_row(last_move_input, 1 + all_moves.size()) - 1;
            if (code != no_tile && !is_unused) weights_[index] = between(-0.15F, 0.15F, random);
        }
        for (int channel = 0; channel < layer.channels; ++channel) {
            const bool is_even_eight = channel / Symmetry::count % 2 == 0;
            weights_[layer.output_row(0) + channel] = is_even_eight ? 0.05F : -0.05F;
        }
    }
    for (int index = 0; index < layer_weights; ++index) weights_[index] = weights_[twins()[index]];
    weights_[layer_weights + gain_entry] = 1;
    for (const bool is_on_rim : {false, true}) {
        for (int along = -reach; along < 0; ++along)
            weights_[layer_weights + pair_entry(is_on_rim, 0, 0, along)] = 1.5F;
    }
}

Model::Model(const Weights& weights) {
    for_each_run([&](int first, int end, float unit) {
        for (int index = first; index < end; ++index) weights_[index] = weights.layers[index] / unit;
    });
    for (int entry = 0; entry < table_entries; ++entry)
        weights_[layer_weights + entry] = static_cast<float>(weights.tables[entry]) / table_unit;
}

Weights Model::rounded() const {
    Weights weights;
    std::int8_t* const bytes = weights.layers.data();
    for_each_run([&](int first, int end, float unit) {
        for (int index = first; index < end; ++index)
            bytes[index] = static_cast<std::int8_t>(std::rint(weights_[index] * unit));
    });
    for (int entry = 0; entry < table_entries; ++entry) {
        const float scaled = std::rint(weights_[layer_weights + entry] * table_unit);
        weights.tables[entry] = static_cast<std::int16_t>(std::clamp<float>(scaled, INT16_MIN, INT16_MAX));
    }
    return weights;
}

template <Layer Which>
void Model::forward(std::span<const Example::Use<Which.inputs>> uses, Activity* activity,
                    std::array<float, Example::boards>& scores) const {
    constexpr int parts = Which.channels / floats;
    for (const auto& use : uses) {
        std::array<Floats, parts> sums{};
        std::array<Floats, parts> outputs{};
        const auto add = [&](std::array<Floats, parts>& to, int row) {
            const auto* const numbers = reinterpret_cast<const Floats*>(&weights_[row]);
            for (int part = 0; part < parts; ++part) to[part] += numbers[part];
        };
        for (const int kind : {0, int{use.zone}, int{use.bearing}}) {
            add(sums, Which.bias_row(kind));
            add(outputs, Which.output_row(kind));
        }
        for (int input = 0; input < Which.inputs; ++input)
            add(sums, Which.input_row(input, use.codes[input]));
        Floats products{};
        for (int part = 0; part < parts; ++part) {
            activity->sums[part] = sums[part] > 0 ? sums[part] : 0;
            activity->outputs[part] = sums[part] > 0 ? outputs[part] : 0;
            products += activity->sums[part] * outputs[part];
        }
        float score = 0;
        for (int lane = 0; lane < floats; ++lane) score += products[lane];
        for (int board = 0; board < Example::boards; ++board)
            scores[board] += is_user[use.users][board] * score;
        ++activity;
    }
}

template <Layer Which>
void Model::backward(std::span<const Example::Use<Which.inputs>> uses, const Activity* activity,
                     const std::array<float, Example::boards>& slopes) {
    constexpr int parts = Which.channels / floats;
    for (const auto& use : uses) {
        float slope = 0;
        for (int board = 0; board < Example::boards; ++board)
            slope += is_user[use.users][board] * slopes[board];
        std::array<Floats, parts> for_sums;
        std::array<Floats, parts> for_outputs;
        for (int part = 0; part < parts; ++part) {
            for_sums[part] = slope * activity->outputs[part];
            for_outputs[part] = slope * activity->sums[part];
        }
        const auto add = [&](const std::array<Floats, parts>& from, int row) {
            auto* const numbers = reinterpret_cast<Floats*>(&gradient_[row]);
            for (int part = 0; part < parts; ++part) numbers[part] += from[part];
        };
        for (const int kind : {0, int{use.zone}, int{use.bearing}}) {
            add(for_sums, Which.bias_row(kind));
            add(for_outputs, Which.output_row(kind));
        }
        for (int input = 0; input < Which.inputs; ++input)
            add(for_sums, Which.input_row(input, use.codes[input]));
        ++activity;
    }
}

std::array<float, Example::boards> Model::scores(const Example& example) {
    activity_.resize(std::max(activity_.size(), example.blanks.size() + example.windows.size()));
    std::array<float, Example::boards> scores{};
    forward<blank_layer>(example.blanks, activity_.data(), scores);
    forward<window_layer>(example.windows, activity_.data() + example.blanks.size(), scores);
    for (int board = 0; board < Example::boards; ++board)
        scores[board] += weights_[layer_weights + gain_entry] * example.hand_tuned[board];
    for (const Example::Entry& entry : example.entries) {
        const float weight = weights_[layer_weights + entry.index];
        for (int board = 0; board < Example::boards; ++board) scores[board] += weight * entry.uses[board];
    }
    return scores;
}

float Model::learn_from(const Example& example) {
    const std::array<float, Example::boards> score = scores(example);
    const float best = std::ranges::min(score);
    std::array<float, Example::boards> slopes{};
    float total = 0;
    for (int board = 0; board < Example::boards; ++board) {
        slopes[board] = std::exp(best - score[board]);
        total += slopes[board];
    }
    for (float& slope : slopes) slope /= -total;
    slopes[0] += 1;

    backward<blank_layer>(example.blanks, activity_.data(), slopes);
    backward<window_layer>(example.windows, activity_.data() + example.blanks.size(), slopes);
    for (int board = 0; board < Example::boards; ++board)
        gradient_[layer_weights + gain_entry] += slopes[board] * example.hand_tuned[board];
    for (const Example::Entry& entry : example.entries) {
        float slope = 0;
        for (int board = 0; board < Example::boards; ++board) slope += slopes[board] * entry.uses[board];
        gradient_[layer_weights + entry.index] += slope;
    }
    return score[0] - best + std::log(total);
}

void Model::step(float rate) {
    constexpr float mean_memory = 0.9F;
    constexpr float square_memory = 0.995F;
    constexpr float decay = 0.05F;
    // Twins learn from one another's gradients too, which is worth several times the examples.
    constexpr float own_share = 0.4F;
    for (const Layer& layer : layers) {
        for (int input = 0; input < layer.inputs; ++input)
            std::fill_n(&gradient_[layer.input_row(input, no_tile)], layer.channels, 0.0F);
    }
    const int* const twin = twins().data();
    shared_.fill(0);
    for (int index = 0; index < layer_weights; ++index) shared_[twin[index]] += gradient_[index];
    std::copy_n(&gradient_[layer_weights], table_entries, &shared_[layer_weights]);

    ++steps_;
    const auto early = static_cast<float>(std::sqrt(1 - std::pow(square_memory, steps_)) /
                                          (1 - std::pow(mean_memory, steps_)));
    const auto to_direction = [&](Numbers& gradient, Moments& moments) {
        for (int index = 0; index < size; ++index) {
            // The small constants keep the moments of unused weights from sinking into slow, denormal
            // numbers.
            const float slope = gradient[index];
            moments.mean[index] = mean_memory * moments.mean[index] + (1 - mean_memory) * slope + 1e-20F;
            moments.square[index] =
                square_memory * moments.square[index] + (1 - square_memory) * slope * slope + 1e-10F;
            gradient[index] = early * moments.mean[index] / std::sqrt(moments.square[index]);
        }
    };
    to_direction(gradient_, own_moments_);
    to_direction(shared_, shared_moments_);
    for_each_run([&](int first, int end, float unit) {
        for (int index = first; index < end; ++index) {
            const float direction =
                shared_[twin[index]] + own_share * gradient_[index] + decay * weights_[index];
            weights_[index] =
                std::clamp(weights_[index] - rate * direction, -largest_byte / unit, largest_byte / unit);
        }
    });
    for (int index = layer_weights; index < size; ++index)
        weights_[index] -=
            rate * (gradient_[index] + (index == layer_weights + gain_entry ? 0 : decay * weights_[index]));
    gradient_.fill(0);
}

}  // namespace tilewise::learned
