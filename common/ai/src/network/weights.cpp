#include "network/weights.hpp"

#include <algorithm>

#include "editions/1/weights.hpp"

namespace sebaris::ai {
namespace {

/// The last byte is the format's version. Then come the rows, as little-endian 16-bit integers.
constexpr std::string_view file_header = "SBW\1";

template <typename SomeWeights, typename Visit>
void for_each_row(SomeWeights& weights, Visit visit) {
    for (auto* network : {&weights.value, &weights.policy}) {
        std::ranges::for_each(network->rows, visit);
        visit(network->output);
    }
}

}  // namespace

const Weights& Weights::trained() {
    // The latest weights are still edition 1's, and a program carries them only once.
    static const std::unique_ptr<const Weights> weights = decode(edition1::weights_file());
    return *weights;
}

std::string encode(const Weights& weights) {
    std::string bytes(file_header);
    for_each_row(weights, [&bytes](const Row& row) {
        for (const std::int16_t lane : row.lanes) {
            bytes.push_back(static_cast<char>(lane));
            bytes.push_back(static_cast<char>(lane >> 8));
        }
    });
    return bytes;
}

std::unique_ptr<Weights> decode(std::string_view bytes) {
    if (bytes.size() != file_header.size() + sizeof(Weights)) return nullptr;
    if (!bytes.starts_with(file_header)) return nullptr;

    auto weights = std::make_unique<Weights>();
    std::size_t next = file_header.size();
    for_each_row(*weights, [&](Row& row) {
        for (std::int16_t& lane : row.lanes) {
            const auto low = static_cast<std::uint8_t>(bytes[next++]);
            const auto high = static_cast<std::uint8_t>(bytes[next++]);
            lane = static_cast<std::int16_t>(low | (high << 8));
        }
    });
    return weights;
}

}  // namespace sebaris::ai
