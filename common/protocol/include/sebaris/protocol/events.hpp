// What the server sends over the WebSocket: answers and events.
#pragma once

#include "sebaris/protocol/commands.hpp"
#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

enum class Channel : std::uint8_t { players, spectators };
Names names_of(Channel);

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
};

struct Error {
    static constexpr std::string_view type = "error";
    CommandId id;
    std::string code;
    std::string message;
    std::optional<std::int64_t> retry_after_ms;
};

struct State : GameState {
    static constexpr std::string_view type = "state";
};

struct Moved : AboutGame {
    static constexpr std::string_view type = "moved";
    std::int64_t seq = 0;
    std::uint32_t ply = 0;
    Move at = Move::pass();
    Color turn = Color::black;
    Phase phase = Phase::play;
    std::vector<Point> forbidden;
    std::optional<Clocks> clocks;
    std::optional<std::int64_t> abort_in_ms;
};

struct Ended : AboutGame, GameResult {
    static constexpr std::string_view type = "ended";
    std::int64_t seq = 0;
    std::optional<Clocks> clocks;
    SeatRatings ratings;
    std::optional<HostedComputer> computer;
    std::optional<Award> award;
};

struct Started : AboutGame {
    static constexpr std::string_view type = "started";
};

struct Clock : AboutGame {
    static constexpr std::string_view type = "clock";
    std::optional<Clocks> clocks;
    std::optional<std::int64_t> abort_in_ms;
};

struct Presence : AboutGame {
    static constexpr std::string_view type = "presence";
    Color color = Color::black;
    bool online = true;
    std::optional<std::int64_t> claim_in_ms;
};

struct Chat : AboutGame {
    static constexpr std::string_view type = "chat";
    std::string from;
    std::string text;
    Channel channel = Channel::players;
};

struct Challenge : AboutGame, Terms {
    static constexpr std::string_view type = "challenge";
    std::string from;
    Color color = Color::black;
};

struct ChallengeEnded : AboutGame {
    static constexpr std::string_view type = "challenge_ended";
};

struct Lobby : protocol::Lobby {
    static constexpr std::string_view type = "lobby";
};

struct LoggedOut {
    static constexpr std::string_view type = "logged_out";
};

}  // namespace event

using Event = std::variant<event::Ok, event::Error, event::State, event::Moved, event::Ended,
                           event::Started, event::Clock, event::Presence, event::Chat,
                           event::Challenge, event::ChallengeEnded, event::Lobby, event::LoggedOut>;

std::string encode(const Event& event);

/// An event of a type that this version does not know is none, and no error.
Result<std::optional<Event>, Malformed> decode_event(std::string_view json);

}  // namespace sebaris::protocol
