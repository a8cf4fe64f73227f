// Positions and threats, as the exports for study take and give them.
#pragma once

#include <string>
#include <string_view>

#include "sebaris/learn/position.hpp"
#include "sebaris/learn/threats.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::wasm {

/// Reads `rule size first black white moves`, as in `renju 15 white h8i8 h9 j8 k8`: the stones that
/// were set up, who moves first from there, and the moves. A list of no stones is an empty word.
/// Every stone needs a free point, but as in a record file it may break the rule.
Result<learn::Position, std::string_view> read_position(std::string_view text);

/// `{rule, size, first, black, white, moves}`, with every stone as set up and no moves.
std::string position_json(const learn::Position& position);

std::string threat_json(const learn::Threat& threat);

}  // namespace sebaris::wasm
