// The strong network's weights, and their file format.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "network/strong/layout.hpp"

namespace sebaris::ai::strong {

struct alignas(2 * lane_count) Row {
    std::array<std::int16_t, lane_count> lanes{};

    friend bool operator==(const Row&, const Row&) = default;
};

using Weights = std::array<Row, row_count>;

/// Each lane of a coarse row must fit in a signed byte.
std::string encode(const Weights& weights);
/// Null unless `bytes` is a whole file for this layout.
std::unique_ptr<Weights> decode(std::string_view bytes);

/// Those that the engine thinks with. Null in a build without them, until they are loaded.
const Weights* weights_in_use();

}  // namespace sebaris::ai::strong
