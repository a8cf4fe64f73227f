// The messages of every socket: its greeting, and the answers to its commands.
#pragma once

#include "sebaris/protocol/socket.hpp"

namespace sebaris::protocol {

namespace command {

struct Hello {
    static constexpr std::string_view type = "hello";
    std::optional<std::string> token;
};
SEBARIS_FIELDS(Hello, (), (token))

struct Ping {
    static constexpr std::string_view type = "ping";
};
SEBARIS_FIELDS(Ping, (), ())

}  // namespace command

namespace event {

/// Fields that the command's answer does not have are left out.
struct Ok {
    static constexpr std::string_view type = "ok";
    CommandId id;
    std::optional<std::string> game;
    std::optional<std::string> seek;
    std::optional<std::string> name;
    std::optional<bool> guest;
    std::optional<std::string> token;
    std::optional<std::vector<std::string>> games;
    std::optional<std::string> player_id;
};
SEBARIS_FIELDS(Ok, (), (id, game, seek, name, guest, token, games, player_id))

struct Error {
    static constexpr std::string_view type = "error";
    CommandId id;
    std::string code;
    std::string message;
    std::optional<std::int64_t> retry_after_ms;
    std::optional<std::string> reason;
};
SEBARIS_FIELDS(Error, (), (id, code, message, retry_after_ms, reason))

struct LoggedOut {
    static constexpr std::string_view type = "logged_out";
};
SEBARIS_FIELDS(LoggedOut, (), ())

}  // namespace event

}  // namespace sebaris::protocol
