#include "network/strong/layers.hpp"

namespace sebaris::ai::strong {

Planes::Planes(BoardSize size) : board_lines(size.lines()) {
    // With half a coarse step more, rounding a mixed cell down gives the nearest step.
    constexpr int half_step = sum_unit / coarse_unit / 2;
    for (Row& cell : mixed) {
        cell.lanes.fill(half_step - static_cast<int>(threshold * sum_unit));
    }
    for (Row& line : lines) {
        line.lanes.fill(-static_cast<int>(threshold * coarse_unit));
    }
}

const Kernels& Kernels::portable() {
    return SEBARIS_INSTRUCTIONS::kernels;
}

const Kernels& Kernels::fastest() {
#ifdef SEBARIS_AVX2_KERNELS
    if (__builtin_cpu_supports("avx2")) return avx2();
#endif
    return portable();
}

}  // namespace sebaris::ai::strong
