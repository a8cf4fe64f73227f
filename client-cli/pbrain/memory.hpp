// Keeps the process within a cap on its address space, such as that of `ulimit -v`.
#pragma once

#include <cstdint>
#include <optional>

namespace sebaris::pbrain {

/// By default each thread reserves 8 MiB for its stack and 64 MiB for a heap of its own, and a cap
/// counts all of it. After this call a thread fits in what `Limits` allows for one.
void make_threads_small();

/// What the system's cap leaves beyond what is mapped already. None without a cap.
std::optional<std::int64_t> bytes_under_cap();

}  // namespace sebaris::pbrain
