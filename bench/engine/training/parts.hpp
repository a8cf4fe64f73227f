// How the rows of the network share what they learn. A row is the sum of its parts: a pattern has
// one for each of its shapes, for each pair of them and so on, so a rare row learns from common
// ones.
#pragma once

#include <vector>

#include "network/strong/layout.hpp"

namespace sebaris::ai::training {

struct Part {
    /// Its lanes start at random, up to `spread` either side of `mean`.
    float mean = 0;
    float spread = 0;
    /// How hard it is pulled back to 0. Parts that few rows share are pulled hardest.
    float decay = 0;
};

struct Composition {
    std::vector<Part> parts;
    /// For each row of the network, indexes into `parts`.
    std::vector<std::vector<int>> rows{strong::row_count};
};

Composition compose_rows();

}  // namespace sebaris::ai::training
