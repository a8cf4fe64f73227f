// What the exports of the records module share.
#pragma once

#include <string_view>

#include "sebaris/records/platform.hpp"

namespace sebaris::wasm {

/// Has the host decode text and parse XML.
records::Platform host_platform();
/// Hands the host a file.
void deliver(std::string_view file);

}  // namespace sebaris::wasm
