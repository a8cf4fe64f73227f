#include "network/strong/weights.hpp"

namespace sebaris::ai::strong {
namespace {

/// The last byte is the layout's version. Then come the rows: a byte for each lane of a coarse one,
/// and two, the low one first, for each of the others.
constexpr std::string_view file_header = "SBW\3";
constexpr std::size_t file_bytes =
    file_header.size() + (std::size_t{lane_count} * ((2 * row_count) - coarse_rows));

}  // namespace

std::string encode(const Weights& weights) {
    std::string bytes(file_header);
    for (int row = 0; row < row_count; ++row) {
        for (const std::int16_t lane : weights[row].lanes) {
            bytes.push_back(static_cast<char>(lane));
            if (row >= coarse_rows) bytes.push_back(static_cast<char>(lane >> 8));
        }
    }
    return bytes;
}

std::unique_ptr<Weights> decode(std::string_view bytes) {
    if (bytes.size() != file_bytes || !bytes.starts_with(file_header)) return nullptr;

    auto weights = std::make_unique<Weights>();
    const char* next = bytes.data() + file_header.size();
    for (int row = 0; row < row_count; ++row) {
        for (std::int16_t& lane : (*weights)[row].lanes) {
            const int low = row < coarse_rows ? 0 : static_cast<std::uint8_t>(*next++);
            const int high = static_cast<std::int8_t>(*next++);  // NOLINT(*-signed-char-misuse)
            lane = static_cast<std::int16_t>(row < coarse_rows ? high : (high * 256) + low);
        }
    }
    return weights;
}

}  // namespace sebaris::ai::strong
