// What the server's public games made of a position.
#pragma once

#include <cstdint>
#include <vector>

#include "sebaris/protocol/json.hpp"
#include "sebaris/rules/point.hpp"

namespace sebaris::protocol {

struct ExplorerReply {
    Move at = Move::pass();
    std::int64_t games = 0;
    std::int64_t black = 0;
    std::int64_t white = 0;
    std::int64_t draws = 0;
};
SEBARIS_FIELDS(ExplorerReply, (), (at, games, black, white, draws))

struct ExploredPosition {
    std::int64_t games = 0;
    std::vector<ExplorerReply> replies;
};
SEBARIS_FIELDS(ExploredPosition, (), (games, replies))

}  // namespace sebaris::protocol
