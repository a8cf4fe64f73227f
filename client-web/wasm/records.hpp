// What the exports of the records module share.
#pragma once

#include <span>
#include <string_view>

#include "sebaris/records/platform.hpp"
#include "sebaris/records/record.hpp"

namespace sebaris::wasm {

/// Has the host decode text and parse XML.
records::Platform host_platform();
/// Hands the host a file.
void deliver(std::string_view file);

/// Delivers them as a file, and replies with a list of what its format could not hold.
const char* deliver_games(std::span<const records::Record> games, std::string_view format_name);

}  // namespace sebaris::wasm
