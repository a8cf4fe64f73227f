// The messages of a game's chat.
#pragma once

#include "sebaris/protocol/session.hpp"
#include "sebaris/protocol/terms.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(Channel, players, spectators)

namespace command {

struct Chat : AboutGame {
    static constexpr std::string_view type = "chat";
    std::string text;
    std::optional<std::string> key;
};
SEBARIS_FIELDS(Chat, (AboutGame), (text, key))

struct Mute : AboutGame {
    static constexpr std::string_view type = "mute";
};
SEBARIS_FIELDS(Mute, (AboutGame), ())

struct Unmute : AboutGame {
    static constexpr std::string_view type = "unmute";
};
SEBARIS_FIELDS(Unmute, (AboutGame), ())

}  // namespace command

namespace event {

struct Chat : AboutGame {
    static constexpr std::string_view type = "chat";
    std::string from;
    std::string text;
    Channel channel = Channel::players;
};
SEBARIS_FIELDS(Chat, (AboutGame), (from, text, channel))

}  // namespace event

}  // namespace sebaris::protocol
