// Every command, as one variant.
#pragma once

#include "sebaris/protocol/chat.hpp"
#include "sebaris/protocol/lobby.hpp"

namespace sebaris::protocol {
namespace command {

using Any = std::variant<Hello, Ping, Create, Challenge, Join, Seek, CancelSeek, AcceptSeek,
                         WatchLobby, UnwatchLobby, Watch, Unwatch, Move, Choose, Resign, Abort,
                         Claim, Offer, Accept, Decline, Chat, Mute, Unmute>;

}  // namespace command

struct Command {
    CommandId id;
    command::Any body;
};

std::string encode(const Command& command);
Result<Command, BadCommand> decode_command(std::string_view json);

}  // namespace sebaris::protocol
