#include "runtime/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sebaris::server {

void grow_heap_in_large_steps() {
#ifdef __GLIBC__
    constexpr int step_bytes = 16 << 20;
    ::mallopt(M_TOP_PAD, step_bytes);
    ::mallopt(M_TRIM_THRESHOLD, 2 * step_bytes);
#endif
}

}  // namespace sebaris::server
