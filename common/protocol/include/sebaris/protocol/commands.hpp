// What a client sends over the WebSocket.
#pragma once

#include <string_view>
#include <variant>

#include "sebaris/protocol/game.hpp"
#include "sebaris/rules/result.hpp"

namespace sebaris::protocol {

/// The client's name for a command, which the answer repeats. Null if none could be read.
using CommandId = std::variant<std::monostate, std::int64_t, std::string>;

enum class ColorWish : std::uint8_t { black, white, random };
Names names_of(ColorWish);

/// Terms as a client asks for them: what it leaves out takes its default.
struct AskedTerms {
    std::optional<Rule> rule;
    std::optional<Opening> opening;
    std::optional<TimeControl> clock;
    std::optional<bool> rated;

    friend bool operator==(const AskedTerms&, const AskedTerms&) = default;
};

struct AboutGame {
    std::string game;
};

namespace command {

struct Hello {
    static constexpr std::string_view type = "hello";
    std::optional<std::string> token;
};

struct Ping {
    static constexpr std::string_view type = "ping";
};

struct Create : AskedTerms {
    static constexpr std::string_view type = "create";
    std::optional<ColorWish> color;
    std::optional<Level> computer;
    std::optional<std::string> key;
};

struct Challenge : AskedTerms {
    static constexpr std::string_view type = "challenge";
    std::string name;
    std::optional<ColorWish> color;
    std::optional<std::string> key;
};

struct Join : AboutGame {
    static constexpr std::string_view type = "join";
};

struct Seek : AskedTerms {
    static constexpr std::string_view type = "seek";
    std::optional<std::string> key;
};

struct CancelSeek : AskedTerms {
    static constexpr std::string_view type = "cancel_seek";
    std::optional<std::string> seek;
};

struct AcceptSeek {
    static constexpr std::string_view type = "accept_seek";
    std::string seek;
};

struct WatchLobby {
    static constexpr std::string_view type = "watch_lobby";
};

struct UnwatchLobby {
    static constexpr std::string_view type = "unwatch_lobby";
};

struct Watch : AboutGame {
    static constexpr std::string_view type = "watch";
    std::optional<std::int64_t> since;
};

struct Unwatch : AboutGame {
    static constexpr std::string_view type = "unwatch";
};

struct Move : AboutGame {
    static constexpr std::string_view type = "move";
    std::uint32_t ply = 0;
    /// As typed, so that the server can tell a point off the board from a malformed message.
    std::string at;
    std::optional<int> takebacks;
};

struct Choose : AboutGame {
    static constexpr std::string_view type = "choose";
    Choice choice = Choice::black;
};

struct Resign : AboutGame {
    static constexpr std::string_view type = "resign";
};

struct Abort : AboutGame {
    static constexpr std::string_view type = "abort";
};

struct Claim : AboutGame {
    static constexpr std::string_view type = "claim";
};

struct Offer : AboutGame {
    static constexpr std::string_view type = "offer";
    What what = What::draw;
};

struct Accept : AboutGame {
    static constexpr std::string_view type = "accept";
    What what = What::draw;
    std::optional<std::int64_t> offer_seq;
};

struct Decline : AboutGame {
    static constexpr std::string_view type = "decline";
    What what = What::draw;
    std::optional<std::int64_t> offer_seq;
};

struct Chat : AboutGame {
    static constexpr std::string_view type = "chat";
    std::string text;
    std::optional<std::string> key;
};

struct Mute : AboutGame {
    static constexpr std::string_view type = "mute";
};

struct Unmute : AboutGame {
    static constexpr std::string_view type = "unmute";
};

using Any = std::variant<Hello, Ping, Create, Challenge, Join, Seek, CancelSeek, AcceptSeek,
                         WatchLobby, UnwatchLobby, Watch, Unwatch, Move, Choose, Resign, Abort,
                         Claim, Offer, Accept, Decline, Chat, Mute, Unmute>;

}  // namespace command

struct Command {
    CommandId id;
    command::Any body;
};

struct BadCommand {
    CommandId id;
    std::string cause;
};

std::string encode(const Command& command);
Result<Command, BadCommand> decode_command(std::string_view json);

}  // namespace sebaris::protocol
