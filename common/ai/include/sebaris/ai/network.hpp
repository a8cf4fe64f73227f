// Which network the engine thinks with. The browser's build leaves the strong one out, to be
// fetched later.
#pragma once

#include <string_view>

namespace sebaris::ai {

/// Whether Master, analysis and proofs think with the strong network. Without it they use the small
/// one. The ranked levels never use it.
bool has_strong_network();

/// Takes the contents of common/ai/network.bin, and says whether they are such a file. Nothing may
/// be searching meanwhile.
bool load_strong_network(std::string_view file);

/// For a program that cannot spare the 2 MB that the strong network is unpacked into on first use.
void allow_strong_network(bool is_allowed);

}  // namespace sebaris::ai
