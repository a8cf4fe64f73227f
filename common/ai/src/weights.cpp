#include "weights.hpp"

#include <algorithm>

namespace sebaris::ai {
namespace {

/// The last byte is the format's version. Then come the rows, as little-endian 16-bit integers.
constexpr std::array<std::uint8_t, 4> file_header{'S', 'B', 'W', 1};

template <typename SomeWeights, typename Visit>
void for_each_row(SomeWeights& weights, Visit visit) {
    for (auto* network : {&weights.value, &weights.policy}) {
        std::ranges::for_each(network->rows, visit);
        visit(network->output);
    }
}

}  // namespace

/// Defined in a file that the build makes from weights.bin.
std::span<const std::uint8_t> embedded_weights();

const Weights& Weights::trained() {
    static const std::unique_ptr<const Weights> weights = decode(embedded_weights());
    return *weights;
}

std::vector<std::uint8_t> encode(const Weights& weights) {
    std::vector<std::uint8_t> bytes(file_header.begin(), file_header.end());
    for_each_row(weights, [&bytes](const Row& row) {
        for (const std::int16_t lane : row.lanes) {
            bytes.push_back(static_cast<std::uint8_t>(lane));
            bytes.push_back(static_cast<std::uint8_t>(lane >> 8));
        }
    });
    return bytes;
}

std::unique_ptr<Weights> decode(std::span<const std::uint8_t> bytes) {
    if (bytes.size() != file_header.size() + sizeof(Weights)) return nullptr;
    if (!std::ranges::equal(bytes.first(file_header.size()), file_header)) return nullptr;

    auto weights = std::make_unique<Weights>();
    std::size_t next = file_header.size();
    for_each_row(*weights, [&](Row& row) {
        for (std::int16_t& lane : row.lanes) {
            lane = static_cast<std::int16_t>(bytes[next] | (bytes[next + 1] << 8));
            next += 2;
        }
    });
    return weights;
}

}  // namespace sebaris::ai
