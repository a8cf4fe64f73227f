// The strong network's weights in floating point, and gradient descent on them.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "network/strong/weights.hpp"
#include "random.hpp"
#include "training/floats.hpp"
#include "training/parts.hpp"

namespace sebaris::ai::training {

class Learner {
public:
    /// Goes on from `start`, or else begins at random.
    Learner(Random& random, const strong::Weights* start);

    const Floats& row(int index) {
        if (is_row_used_[index] == 0) compose(index);
        return rows_[index].value;
    }

    /// Notes that the loss rises by `slope` with a row that has been read since the last step.
    void blame(int index, const Floats& slope) { rows_[index].slope += slope; }

    /// One step of AdamW against all that has been noted. Parts that were not used stay as they
    /// are.
    void step(float rate);

    std::unique_ptr<strong::Weights> quantise();

private:
    struct Weight {
        Floats value;
        Floats slope;
    };

    struct Moments {
        Floats mean;
        Floats square;
    };

    void compose(int index);

    Composition composition_ = compose_rows();
    std::vector<Floats> start_{strong::row_count};
    std::vector<Weight> rows_{strong::row_count};
    std::vector<Weight> parts_;
    std::vector<Moments> moments_;

    std::vector<std::uint8_t> is_row_used_ = std::vector<std::uint8_t>(strong::row_count);
    std::vector<int> used_rows_;
};

}  // namespace sebaris::ai::training
