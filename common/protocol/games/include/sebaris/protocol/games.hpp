// The messages about one game: its state, what its players do, and how it changes.
#pragma once

#include "sebaris/protocol/points.hpp"
#include "sebaris/protocol/session.hpp"
#include "sebaris/protocol/terms.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(Status, waiting, playing, ended)

/// What can be offered. A challenge is made by its own command, and can only be declined as one.
SEBARIS_ENUM(What, draw, takeback, rematch, challenge)

struct Clocks {
    std::int64_t black_ms = 0;
    std::int64_t white_ms = 0;
    std::optional<Color> running;
    /// The running clock begins to fall after this long.
    std::int64_t grace_ms = 0;
};
SEBARIS_FIELDS(Clocks, (), (black_ms, white_ms, running, grace_ms))

struct StandingOffer {
    What what = What::draw;
    Color by = Color::black;
    std::int64_t seq = 0;
};
SEBARIS_FIELDS(StandingOffer, (), (what, by, seq))

struct ClosedOffer : StandingOffer {
    std::string how;
};
SEBARIS_FIELDS(ClosedOffer, (StandingOffer), (how))

struct GameResult {
    std::optional<Color> winner;
    std::string reason;
    std::vector<Point> line;
};
SEBARIS_FIELDS(GameResult, (), (winner, reason, line))

struct SeatRating {
    int rating = 0;
    bool provisional = true;
    std::optional<int> change;
};
SEBARIS_FIELDS(SeatRating, (), (rating, provisional, change))

struct SeatRatings {
    std::optional<SeatRating> black;
    std::optional<SeatRating> white;
};
SEBARIS_FIELDS(SeatRatings, (), (black, white))

struct HostedComputer {
    Level level = Level::easy;
    Color color = Color::white;
    int edition = 0;
    std::optional<std::uint32_t> seed;
};
SEBARIS_FIELDS(HostedComputer, (), (level, color, edition, seed))

struct GameState : Terms {
    std::string game;
    std::int64_t seq = 0;
    Status status = Status::waiting;
    std::optional<std::string> black;
    std::optional<std::string> white;
    std::optional<std::string> black_id;
    std::optional<std::string> white_id;
    std::optional<bool> black_bot;
    std::optional<bool> white_bot;
    std::optional<std::string> invited;
    std::vector<Move> moves;
    std::vector<Choice> choices;
    /// A server of release 0.1.0 sends none of these three.
    std::optional<std::uint32_t> step;
    std::optional<int> declared;
    std::optional<std::vector<Point>> proposed;
    Color turn = Color::black;
    Phase phase = Phase::play;
    std::vector<Point> forbidden;
    std::vector<StandingOffer> offers;
    std::optional<ClosedOffer> closed_offer;
    int takebacks = 0;
    std::optional<Clocks> clocks;
    std::optional<std::int64_t> abort_in_ms;
    std::optional<std::vector<Color>> awaited;
    std::optional<GameResult> result;
    SeatRatings ratings;
    std::optional<HostedComputer> computer;
    std::optional<Award> award;
    std::optional<std::string> rematch;
    std::string created_at;
    std::optional<std::string> tournament;
};
SEBARIS_FIELDS(GameState, (Terms),
               (game, seq, status, black, white, black_id, white_id, black_bot, white_bot, invited,
                moves, choices, step, declared, proposed, turn, phase, forbidden, offers,
                closed_offer, takebacks, clocks, abort_in_ms, awaited, result, ratings, computer,
                award, rematch, created_at, tournament))

struct GamePage {
    std::vector<GameState> games;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(GamePage, (), (games, next))

/// One player's results against another.
struct Versus {
    int wins = 0;
    int losses = 0;
    int draws = 0;
};
SEBARIS_FIELDS(Versus, (), (wins, losses, draws))

namespace command {

struct Watch : AboutGame {
    static constexpr std::string_view type = "watch";
    std::optional<std::int64_t> since;
};
SEBARIS_FIELDS(Watch, (AboutGame), (since))

struct Unwatch : AboutGame {
    static constexpr std::string_view type = "unwatch";
};
SEBARIS_FIELDS(Unwatch, (AboutGame), ())

struct Move : AboutGame {
    static constexpr std::string_view type = "move";
    std::uint32_t ply = 0;
    /// As typed, so that the server can tell a point off the board from a malformed message.
    std::string at;
    std::optional<int> takebacks;
};
SEBARIS_FIELDS(Move, (AboutGame), (ply, at, takebacks))

struct Choose : AboutGame {
    static constexpr std::string_view type = "choose";
    Choice choice = Choice::black;
    std::optional<std::uint32_t> step;
};
SEBARIS_FIELDS(Choose, (AboutGame), (choice, step))

struct Declare : AboutGame {
    static constexpr std::string_view type = "declare";
    std::uint32_t step = 0;
    int count = 1;
};
SEBARIS_FIELDS(Declare, (AboutGame), (step, count))

struct Propose : AboutGame {
    static constexpr std::string_view type = "propose";
    std::uint32_t step = 0;
    /// As typed, like a move's `at`.
    std::vector<std::string> points;
};
SEBARIS_FIELDS(Propose, (AboutGame), (step, points))

struct Resign : AboutGame {
    static constexpr std::string_view type = "resign";
};
SEBARIS_FIELDS(Resign, (AboutGame), ())

struct Abort : AboutGame {
    static constexpr std::string_view type = "abort";
};
SEBARIS_FIELDS(Abort, (AboutGame), ())

struct Claim : AboutGame {
    static constexpr std::string_view type = "claim";
};
SEBARIS_FIELDS(Claim, (AboutGame), ())

struct Offer : AboutGame {
    static constexpr std::string_view type = "offer";
    What what = What::draw;
};
SEBARIS_FIELDS(Offer, (AboutGame), (what))

struct Accept : AboutGame {
    static constexpr std::string_view type = "accept";
    What what = What::draw;
    std::optional<std::int64_t> offer_seq;
};
SEBARIS_FIELDS(Accept, (AboutGame), (what, offer_seq))

struct Decline : AboutGame {
    static constexpr std::string_view type = "decline";
    What what = What::draw;
    std::optional<std::int64_t> offer_seq;
};
SEBARIS_FIELDS(Decline, (AboutGame), (what, offer_seq))

struct Withdraw : AboutGame {
    static constexpr std::string_view type = "withdraw";
    What what = What::draw;
    std::optional<std::int64_t> offer_seq;
};
SEBARIS_FIELDS(Withdraw, (AboutGame), (what, offer_seq))

struct Attend : AboutGame {
    static constexpr std::string_view type = "attend";
    bool present = true;
};
SEBARIS_FIELDS(Attend, (AboutGame), (present))

}  // namespace command

namespace event {

struct State : GameState {
    static constexpr std::string_view type = "state";
};
SEBARIS_FIELDS(State, (GameState), ())

struct Moved : AboutGame {
    static constexpr std::string_view type = "moved";
    std::int64_t seq = 0;
    std::uint32_t ply = 0;
    Move at = Move::pass();
    Color turn = Color::black;
    Phase phase = Phase::play;
    std::optional<std::uint32_t> step;
    std::vector<Point> forbidden;
    std::optional<Clocks> clocks;
    std::optional<std::int64_t> abort_in_ms;
};
SEBARIS_FIELDS(Moved, (AboutGame),
               (seq, ply, at, turn, phase, step, forbidden, clocks, abort_in_ms))

struct Ended : AboutGame, GameResult {
    static constexpr std::string_view type = "ended";
    std::int64_t seq = 0;
    std::optional<Clocks> clocks;
    SeatRatings ratings;
    std::optional<HostedComputer> computer;
    std::optional<Award> award;
};
SEBARIS_FIELDS(Ended, (AboutGame, GameResult), (seq, clocks, ratings, computer, award))

struct Started : AboutGame {
    static constexpr std::string_view type = "started";
};
SEBARIS_FIELDS(Started, (AboutGame), ())

struct Clock : AboutGame {
    static constexpr std::string_view type = "clock";
    std::optional<Clocks> clocks;
    std::optional<std::int64_t> abort_in_ms;
};
SEBARIS_FIELDS(Clock, (AboutGame), (clocks, abort_in_ms))

struct Presence : AboutGame {
    static constexpr std::string_view type = "presence";
    Color color = Color::black;
    bool online = true;
    std::optional<std::int64_t> claim_in_ms;
};
SEBARIS_FIELDS(Presence, (AboutGame), (color, online, claim_in_ms))

}  // namespace event

}  // namespace sebaris::protocol
