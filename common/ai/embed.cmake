# cmake -D INPUT=weights.bin -D OUTPUT=weights.cpp -P embed.cmake writes the weights as C++.
# It needs no program built for this machine, so cross-compiling works.
file(READ "${INPUT}" hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")

file(WRITE "${OUTPUT}" "#include <cstdint>
#include <span>

namespace sebaris::ai {

std::span<const std::uint8_t> embedded_weights() {
    static const std::uint8_t bytes[] = {${bytes}};
    return bytes;
}

}
")
