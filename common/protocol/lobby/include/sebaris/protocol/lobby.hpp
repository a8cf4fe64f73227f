// The messages that find a game: invitations, challenges, seeks and the lobby.
#pragma once

#include "sebaris/protocol/games.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(ColorWish, black, white, random)

struct LobbySeek : Terms {
    std::string seek;
    std::string name;
    bool bot = false;
    /// A guest has none.
    std::optional<int> rating;
    bool provisional = true;
};
SEBARIS_FIELDS(LobbySeek, (Terms), (seek, name, bot, rating, provisional))

struct LobbyGame : Terms {
    std::string game;
    std::optional<std::string> black;
    std::optional<std::string> white;
    SeatRatings ratings;
    std::optional<bool> black_bot;
    std::optional<bool> white_bot;
};
SEBARIS_FIELDS(LobbyGame, (Terms), (game, black, white, ratings, black_bot, white_bot))

struct Lobby {
    std::vector<LobbySeek> seeks;
    std::vector<LobbyGame> games;
};
SEBARIS_FIELDS(Lobby, (), (seeks, games))

struct OwnSeeks {
    std::vector<LobbySeek> seeks;
};
SEBARIS_FIELDS(OwnSeeks, (), (seeks))

struct OnlinePlayer {
    std::string name;
    bool bot = false;
    bool house = false;
    bool free = true;
    /// A guest has none.
    std::optional<int> rating;
    bool provisional = true;
};
SEBARIS_FIELDS(OnlinePlayer, (), (name, bot, house, free, rating, provisional))

struct OnlinePlayers {
    std::vector<OnlinePlayer> players;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(OnlinePlayers, (), (players, next))

namespace command {

struct Create : AskedTerms {
    static constexpr std::string_view type = "create";
    std::optional<ColorWish> color;
    std::optional<Level> computer;
    std::optional<std::string> key;
};
SEBARIS_FIELDS(Create, (AskedTerms), (color, computer, key))

struct Challenge : AskedTerms {
    static constexpr std::string_view type = "challenge";
    std::string name;
    std::optional<ColorWish> color;
    std::optional<std::string> key;
};
SEBARIS_FIELDS(Challenge, (AskedTerms), (name, color, key))

struct Join : AboutGame {
    static constexpr std::string_view type = "join";
};
SEBARIS_FIELDS(Join, (AboutGame), ())

struct Seek : AskedTerms {
    static constexpr std::string_view type = "seek";
    std::optional<std::string> key;
};
SEBARIS_FIELDS(Seek, (AskedTerms), (key))

struct CancelSeek : AskedTerms {
    static constexpr std::string_view type = "cancel_seek";
    std::optional<std::string> seek;
};
SEBARIS_FIELDS(CancelSeek, (AskedTerms), (seek))

struct AcceptSeek {
    static constexpr std::string_view type = "accept_seek";
    std::string seek;
};
SEBARIS_FIELDS(AcceptSeek, (), (seek))

struct WatchLobby {
    static constexpr std::string_view type = "watch_lobby";
};
SEBARIS_FIELDS(WatchLobby, (), ())

struct UnwatchLobby {
    static constexpr std::string_view type = "unwatch_lobby";
};
SEBARIS_FIELDS(UnwatchLobby, (), ())

}  // namespace command

namespace event {

struct Challenge : AboutGame, Terms {
    static constexpr std::string_view type = "challenge";
    std::string from;
    Color color = Color::black;
};
SEBARIS_FIELDS(Challenge, (AboutGame, Terms), (from, color))

struct ChallengeEnded : AboutGame {
    static constexpr std::string_view type = "challenge_ended";
};
SEBARIS_FIELDS(ChallengeEnded, (AboutGame), ())

struct Lobby : protocol::Lobby {
    static constexpr std::string_view type = "lobby";
};
SEBARIS_FIELDS(Lobby, (protocol::Lobby), ())

}  // namespace event

}  // namespace sebaris::protocol
