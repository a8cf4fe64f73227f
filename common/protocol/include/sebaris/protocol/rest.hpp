// The bodies of REST requests and answers. `GameState`, `Award` and `Lobby` are bodies too.
#pragma once

#include "sebaris/protocol/game.hpp"
#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

/// RFC 9457.
struct Problem {
    std::string type;
    std::string title;
    int status = 0;
    std::string code;
    std::string detail;
};

struct Health {
    std::string status;
};

struct Info {
    std::string version;
    int edition = 0;
    std::vector<int> editions;
    std::optional<std::string> public_url;
    /// `open`, `invite` or `closed`; an open set.
    std::string registration;
    bool chat = true;
};

struct Credentials {
    std::string name;
    std::string password;
};

struct Registration : Credentials {
    std::optional<bool> bot;
    std::optional<std::string> invite;
};

struct Login {
    std::string token;
    std::string name;
};

struct PasswordChange {
    std::string current_password;
    std::string password;
};

struct Deletion {
    std::string password;
};

struct Wins {
    int easy = 0;
    int normal = 0;
    int expert = 0;
};

struct Best {
    Level level = Level::easy;
    int stones = 0;
};

struct Rating {
    Rule rule = Rule::freestyle;
    int rating = 0;
    int deviation = 0;
    bool provisional = true;
    int games = 0;
};

struct Standing {
    std::string name;
    std::optional<std::int64_t> rank;
    std::int64_t points = 0;
    Wins wins;
    std::optional<Best> best;
};

struct Profile : Standing {
    bool guest = false;
    bool bot = false;
    std::string created_at;
    std::vector<Rating> ratings;
};

struct LeaderboardEntry : Standing {
    std::optional<int> rating;
};

struct Leaderboard {
    std::vector<LeaderboardEntry> entries;
    std::optional<std::string> next;
};

/// A win over the computer on the player's own device.
struct Win {
    int edition = 0;
    Level level = Level::easy;
    Color color = Color::black;
    std::uint32_t seed = 0;
    /// As sent, so that the server can call a point off the board an illegal game.
    std::vector<std::string> moves;
};

struct GamePage {
    std::vector<GameState> games;
    std::optional<std::string> next;
};

struct TokenRequest {
    std::string label;
};

struct Token {
    std::string id;
    std::string label;
    std::string created_at;
};

struct NewToken : Token {
    std::string token;
};

struct Tokens {
    std::vector<Token> tokens;
};

struct Blocks {
    std::vector<std::string> names;
};

struct ExportedResult : Award, Win {
    std::string created_at;
};

struct Export {
    Profile profile;
    std::vector<Token> tokens;
    std::vector<std::string> blocks;
    std::vector<ExportedResult> results;
    std::vector<GameState> games;
    std::optional<std::string> next;
};

}  // namespace sebaris::protocol
