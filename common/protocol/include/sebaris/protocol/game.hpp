// The parts of a game's description that several messages share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sebaris/rules/names.hpp"
#include "sebaris/rules/point.hpp"

namespace sebaris::protocol {

enum class Status : std::uint8_t { waiting, playing, ended };
Names names_of(Status);

/// What can be offered. A challenge is made by its own command, and can only be declined as one.
enum class What : std::uint8_t { draw, takeback, rematch, challenge };
Names names_of(What);

struct TimeControl {
    int initial_s = 0;
    int increment_s = 0;

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// The terms of a game. A message that derives from this has them among its own fields.
struct Terms {
    Rule rule = Rule::freestyle;
    Opening opening = Opening::free;
    std::optional<TimeControl> clock;
    bool rated = false;

    friend bool operator==(const Terms&, const Terms&) = default;
};

struct Clocks {
    std::int64_t black_ms = 0;
    std::int64_t white_ms = 0;
    std::optional<Color> running;
    /// The running clock begins to fall after this long.
    std::int64_t grace_ms = 0;
};

struct StandingOffer {
    What what = What::draw;
    Color by = Color::black;
    std::int64_t seq = 0;
};

struct GameResult {
    std::optional<Color> winner;
    std::string reason;
    std::vector<Point> line;
};

struct SeatRating {
    int rating = 0;
    bool provisional = true;
    std::optional<int> change;
};

struct SeatRatings {
    std::optional<SeatRating> black;
    std::optional<SeatRating> white;
};

struct HostedComputer {
    Level level = Level::easy;
    Color color = Color::white;
    int edition = 0;
    std::optional<std::uint32_t> seed;
};

/// What became of a win over the computer.
struct Award {
    std::string id;
    std::string status;
    int points = 0;
    std::optional<std::string> reason;
};

struct GameState : Terms {
    std::string game;
    std::int64_t seq = 0;
    Status status = Status::waiting;
    std::optional<std::string> black;
    std::optional<std::string> white;
    std::optional<std::string> invited;
    std::vector<Move> moves;
    std::vector<Choice> choices;
    Color turn = Color::black;
    Phase phase = Phase::play;
    std::vector<Point> forbidden;
    std::vector<StandingOffer> offers;
    int takebacks = 0;
    std::optional<Clocks> clocks;
    std::optional<std::int64_t> abort_in_ms;
    std::optional<GameResult> result;
    SeatRatings ratings;
    std::optional<HostedComputer> computer;
    std::optional<Award> award;
    std::optional<std::string> rematch;
    std::string created_at;
};

struct LobbySeek : Terms {
    std::string seek;
    std::string name;
    bool bot = false;
    /// A guest has none.
    std::optional<int> rating;
    bool provisional = true;
};

struct LobbyGame : Terms {
    std::string game;
    std::optional<std::string> black;
    std::optional<std::string> white;
    SeatRatings ratings;
};

struct Lobby {
    std::vector<LobbySeek> seeks;
    std::vector<LobbyGame> games;
};

}  // namespace sebaris::protocol
