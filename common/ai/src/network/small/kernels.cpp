// Each loop is written once, over a row's lanes, in a form that compilers turn into vector
// instructions. On x86 it is compiled a second time for AVX2.
#include "network/small/kernels.hpp"

#include <algorithm>

namespace sebaris::ai::small {
namespace {

// g++ vectorises a loop well only if it has not unrolled it first.
#if defined(__GNUC__) && !defined(__clang__)
#define SEBARIS_KEEP_LOOP _Pragma("GCC unroll 1")
#else
#define SEBARIS_KEEP_LOOP
#endif

// Lanes wrap round, so that the order of the additions never matters.
using Lanes = std::uint16_t __attribute__((vector_size(sizeof(Row)), may_alias));

// NOLINTBEGIN(*-reinterpret-cast): `may_alias` allows these, and a copy would leave the registers.
[[gnu::always_inline]] inline const Lanes& lanes_of(const Row& row) {
    return reinterpret_cast<const Lanes&>(row);
}

[[gnu::always_inline]] inline Lanes& lanes_of(Row& row) {
    return reinterpret_cast<Lanes&>(row);
}
// NOLINTEND(*-reinterpret-cast)

template <typename... Rows>
[[gnu::always_inline]] inline int output_for(const Network& network, const Rows&... rows) {
    int total = 0;

    SEBARIS_KEEP_LOOP
    for (int lane = 0; lane < lane_count; ++lane) {
        const auto sum = static_cast<std::int16_t>((rows.lanes[lane] + ...));
        const std::int16_t positive = std::max<std::int16_t>(sum, 0);
        total += std::min(positive, highest_activation) * network.output.lanes[lane];
    }
    return total;
}

[[gnu::always_inline]] inline void update(const Network& value, std::span<const Change> changes,
                                          const Sums& before, Sums& after) {
    Lanes moving = lanes_of(before.moving);
    Lanes waiting = lanes_of(before.waiting);
    for (const Change& change : changes) {
        const int lost = change.before.crossing.pattern();
        const int gained = change.after.pattern();
        moving += lanes_of(value.rows[mover_row(gained)]) - lanes_of(value.rows[mover_row(lost)]);
        waiting +=
            lanes_of(value.rows[opponent_row(gained)]) - lanes_of(value.rows[opponent_row(lost)]);
    }
    lanes_of(after.moving) = moving;
    lanes_of(after.waiting) = waiting;
}

[[gnu::always_inline]] inline int judge_position(const Network& value, const Row& movers,
                                                 const Row& opponents) {
    return output_for(value, value.rows[bias_row], movers, opponents);
}

[[gnu::always_inline]] inline void judge_moves(const Network& policy, int shared_row,
                                               std::span<const MoveFeatures> moves,
                                               std::span<int> outputs) {
    const auto& rows = policy.rows;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const auto [first, second, third, fourth] = moves[index];
        outputs[index] = output_for(policy, rows[shared_row], rows[first], rows[second],
                                    rows[third], rows[fourth]);
    }
}

#ifdef __x86_64__
template <auto Kernel>
struct WithAvx2;

template <typename Output, typename... Inputs, Output (*Kernel)(Inputs...)>
struct WithAvx2<Kernel> {
    [[gnu::target("avx2")]] static Output run(Inputs... inputs) { return Kernel(inputs...); }
};
#endif

}  // namespace

const Kernels& Kernels::portable() {
    static constexpr Kernels kernels{.update = small::update,
                                     .judge_position = small::judge_position,
                                     .judge_moves = small::judge_moves};
    return kernels;
}

const Kernels& Kernels::fastest() {
#ifdef __x86_64__
    static constexpr Kernels avx2{.update = WithAvx2<small::update>::run,
                                  .judge_position = WithAvx2<small::judge_position>::run,
                                  .judge_moves = WithAvx2<small::judge_moves>::run};
    if (__builtin_cpu_supports("avx2")) return avx2;
#endif
    return portable();
}

}  // namespace sebaris::ai::small
