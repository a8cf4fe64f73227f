#include "network/small/weights.hpp"

#include <algorithm>
#include <memory>

#include "editions/1/weights.hpp"

namespace sebaris::ai::small {
namespace {

/// After its header, the file is the rows as little-endian 16-bit integers.
constexpr std::size_t header_bytes = 4;

std::unique_ptr<const Weights> decode(std::string_view bytes) {
    std::size_t next = header_bytes;
    const auto read = [&](Row& row) {
        for (std::int16_t& lane : row.lanes) {
            const auto low = static_cast<std::uint8_t>(bytes[next++]);
            const auto high = static_cast<std::uint8_t>(bytes[next++]);
            lane = static_cast<std::int16_t>(low | (high << 8));
        }
    };

    auto weights = std::make_unique<Weights>();
    for (Network* network : {&weights->value, &weights->policy}) {
        std::ranges::for_each(network->rows, read);
        read(network->output);
    }
    return weights;
}

}  // namespace

const Weights& Weights::trained() {
    static const std::unique_ptr<const Weights> weights = decode(edition1::weights_file());
    return *weights;
}

}  // namespace sebaris::ai::small
