// The trained weights of both networks.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

#include <string_view>

namespace sebaris::ai::edition1 {

/// The bytes of weights.bin, which the build compiles in.
std::string_view weights_file();

}  // namespace sebaris::ai::edition1
