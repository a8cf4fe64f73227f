// The messages of a game's chat.
#pragma once

#include "sebaris/protocol/session.hpp"
#include "sebaris/protocol/terms.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(Channel, players, spectators)

struct ChatLine {
    std::int64_t number = 0;
    std::string from;
    std::string text;
    Channel channel = Channel::players;
    std::string said_at;
};
SEBARIS_FIELDS(ChatLine, (), (number, from, text, channel, said_at))

struct ExportedChatLine : ChatLine {
    std::string game;
};
SEBARIS_FIELDS(ExportedChatLine, (ChatLine), (game))

namespace command {

struct Chat : AboutGame {
    static constexpr std::string_view type = "chat";
    std::string text;
    std::optional<std::string> key;
};
SEBARIS_FIELDS(Chat, (AboutGame), (text, key))

struct GetChat : AboutGame {
    static constexpr std::string_view type = "get_chat";
};
SEBARIS_FIELDS(GetChat, (AboutGame), ())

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
    std::optional<std::int64_t> number;
    std::optional<std::string> said_at;
};
SEBARIS_FIELDS(Chat, (AboutGame), (from, text, channel, number, said_at))

struct ChatLog : AboutGame {
    static constexpr std::string_view type = "chat_log";
    std::vector<ChatLine> lines;
};
SEBARIS_FIELDS(ChatLog, (AboutGame), (lines))

}  // namespace event

}  // namespace sebaris::protocol
