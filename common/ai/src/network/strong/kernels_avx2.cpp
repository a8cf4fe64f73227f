// The only file that is compiled with AVX2. It is called only where the processor has that.
#include "network/strong/layers.hpp"

namespace sebaris::ai::strong {

const Kernels& Kernels::avx2() {
    return SEBARIS_INSTRUCTIONS::kernels;
}

}  // namespace sebaris::ai::strong
