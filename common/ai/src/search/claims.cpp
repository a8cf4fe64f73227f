#include "search/claims.hpp"

#include <algorithm>
#include <bit>

namespace sebaris::ai {
namespace {

constexpr Depth quarter_ply = one_ply / 4;
/// Each thread has its own history, so they reduce the same move by a little more or less.
constexpr Depth depth_tolerance = 3 * quarter_ply;

/// Never 0, which is an empty slot's.
constexpr std::uint32_t check_of(Key move) {
    return static_cast<std::uint32_t>(move >> 32) | 1;
}

}  // namespace

struct Claims::Claim {
    std::uint32_t check;
    std::int16_t score;
    std::uint8_t quarter_plies;
    std::uint8_t thread;
};

void Claims::write(Key move, Depth depth, Score score) {
    const int quarter_plies = std::min((depth + (quarter_ply / 2)) / quarter_ply, UINT8_MAX);
    const Claim claim{.check = check_of(move),
                      .score = static_cast<std::int16_t>(score),
                      .quarter_plies = static_cast<std::uint8_t>(quarter_plies),
                      .thread = thread_};
    slot_of(move).store(std::bit_cast<std::uint64_t>(claim), std::memory_order_relaxed);
}

std::optional<Claims::Claim> Claims::others_claim(Key move) const {
    const auto claim = std::bit_cast<Claim>(slot_of(move).load(std::memory_order_relaxed));
    if (claim.check != check_of(move) || claim.thread == thread_) return std::nullopt;
    return claim;
}

bool Claims::is_taken(Key move) const {
    const auto claim = others_claim(move);
    return claim && claim->score == still_searching;
}

std::optional<Score> Claims::refutation(Key move, Depth depth, Score alpha) const {
    const auto claim = others_claim(move);
    if (!claim || claim->score > alpha) return std::nullopt;
    if (claim->quarter_plies * quarter_ply < depth - depth_tolerance) return std::nullopt;
    return claim->score;
}

}  // namespace sebaris::ai
