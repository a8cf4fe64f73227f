#include "network/strong/layers.hpp"

namespace sebaris::ai::strong {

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
