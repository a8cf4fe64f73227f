// A network in floating point, and gradient descent on it.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "network/weights.hpp"
#include "random.hpp"

namespace sebaris::ai::bench {

/// A pattern's row is the sum of parts that it shares with other patterns, one for each of its
/// shapes and each pair of them, and a part of its own. So a rare pattern learns from common ones.
class Learner {
public:
    using Lanes = std::array<float, lane_count>;

    /// Whose patterns go into one sum.
    enum class Scope : std::uint8_t { one_cell, whole_board };

    Learner(Random& random, Scope scope);

    Lanes sum(std::span<const std::uint16_t> rows) const;
    float output(const Lanes& sum) const;

    /// Notes that the loss rises by `slope` with the output for these rows.
    void blame(std::span<const std::uint16_t> rows, const Lanes& sum, float slope);
    /// One step of AdamW against all that has been noted.
    void step(float rate);

    void quantise(Network& network) const;

private:
    struct Part {
        Lanes value{};
        Lanes slope{};
        Lanes mean{};
        Lanes variance{};
        float scale = 1;
        float decay = 0;

        void step(float rate);
    };

    void add_up_rows();

    std::vector<Part> parts_;
    Part output_;
    std::vector<std::vector<int>> parts_of_row_;
    std::vector<Lanes> rows_;
    std::vector<Lanes> row_slopes_;
};

}  // namespace sebaris::ai::bench
