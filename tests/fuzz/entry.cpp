// Hands libFuzzer's input to the fuzzer's `check`.
#include <cstdint>

#include "fuzzer.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sebaris::fuzz::check({reinterpret_cast<const char*>(data), size});
    return 0;
}
