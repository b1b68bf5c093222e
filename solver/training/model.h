#pragma once

#include <vector>

#include "solver/support/random.h"
#include "solver/training/example.h"

namespace tilewise::learned {

/// The weights as real numbers: the layers, and then the tables.
class Model {
public:
    static constexpr int size = layer_weights + table_entries;
    struct alignas(64) Numbers : std::array<float, size> {};

    /// The hand-tuned score, under layers of small random weights.
    explicit Model(Random& random);
    explicit Model(const Weights& weights);

    Weights rounded() const;
    std::array<float, Example::boards> scores(const Example& example);

    /// Adds to the gradient of the loss, which is how surprised the model is that the first board was the one
    /// to keep, and returns that loss.
    float learn_from(const Example& example);

    /// A step of Adam down the gradient, which is then cleared.
    void step(float rate);

private:
    /// The compiler splits these into whatever vectors the processor has.
    static constexpr int floats = 16;
    using Floats [[gnu::vector_size(floats * sizeof(float))]] = float;

    /// A layer's rectified sums and output weights, kept from the forward pass. A vector's own
    /// alignment would differ between units built for different processors.
    struct alignas(sizeof(Floats)) Activity {
        std::array<Floats, window_layer.channels / floats> sums;
        std::array<Floats, window_layer.channels / floats> outputs;
    };
    struct Moments {
        Numbers mean{};
        Numbers square{};
    };

    template <Layer Which>
    void forward(std::span<const Example::Use<Which.inputs>> uses, Activity* activity,
                 std::array<float, Example::boards>& scores) const;
    template <Layer Which>
    void backward(std::span<const Example::Use<Which.inputs>> uses, const Activity* activity,
                  const std::array<float, Example::boards>& slopes);

    Numbers weights_{};
    Numbers gradient_{};
    Numbers shared_{};
    Moments own_moments_;
    Moments shared_moments_;
    int steps_ = 0;
    std::vector<Activity> activity_;
};

}  // namespace tilewise::learned
