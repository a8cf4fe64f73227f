#include "memory.hpp"

#include <algorithm>
#include <fstream>

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sebaris::pbrain {

void make_threads_small() {
#ifdef __GLIBC__
    // The deepest search has 96 plies, of a few kilobytes each.
    constexpr std::size_t stack_bytes = 1536U << 10U;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);

    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is no other thread yet.
    mallopt(M_ARENA_MAX, 1);
#endif
}

std::optional<std::int64_t> bytes_under_cap() {
    rlim_t cap = RLIM_INFINITY;
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit limit{}; ::getrlimit(resource, &limit) == 0) cap = std::min(cap, limit.rlim_cur);
    }
    if (cap >= INT64_MAX) return std::nullopt;

    std::int64_t mapped_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages;
    return static_cast<std::int64_t>(cap) - (mapped_pages * ::sysconf(_SC_PAGESIZE));
}

}  // namespace sebaris::pbrain
