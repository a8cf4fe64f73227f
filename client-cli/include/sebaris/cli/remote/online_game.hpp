// A game on the server as this client knows it: a snapshot, kept current by events.
#pragma once

#include <array>
#include <chrono>

#include "sebaris/ai/computer.hpp"
#include "sebaris/cli/remote/messages.hpp"

namespace sebaris::cli {

struct Player {
    std::string name;
    /// A server of release 0.1.0 sends none.
    std::optional<std::string> id;
};

/// By id, or by name where the server has no ids.
std::optional<Color> color_in(const protocol::GameState& state, const Player& player);

/// None if its moves and decisions are no legal game.
std::optional<Game> game_in(const protocol::GameState& state);

/// Whether the clock counts days for each move, or minutes for the game. With no clock, neither.
bool is_slow(const protocol::Terms& terms);
bool is_timed(const protocol::Terms& terms);

class OnlineGame {
public:
    using Instant = std::chrono::steady_clock::time_point;
    using Duration = std::chrono::milliseconds;

    enum class Effect : std::uint8_t {
        none,  ///< It was about something else, or already known.
        changed,
        lost_track,  ///< An event is missing or does not fit, so a new snapshot is needed.
    };

    explicit OnlineGame(std::string id);

    Effect apply(const Event& event, Instant now);
    /// The server tells who is away after every `watch`, but not who came back meanwhile.
    void forget_presence() { claimable_at_ = {}; }

    /// False until the first snapshot.
    bool is_known() const { return is_known_; }
    const protocol::GameState& state() const { return state_; }
    const Game& game() const { return game_; }

    const std::optional<std::string>& name_of(Color color) const;
    /// The colour whose player must act, in a game in play.
    std::optional<Color> turn() const;
    /// The command that makes a move or a decision in the present position. It is safe to repeat.
    SocketCommand command_for(const GameAction& action) const;

    /// Whether a snapshot has shown this offer before, though a move may have cleared it since.
    bool has_seen(const protocol::StandingOffer& offer) const { return offer.seq <= offered_at_; }

    std::optional<Duration> time_left(Color color, Instant now) const;
    std::optional<Duration> until_abort(Instant now) const;
    /// None while that player is connected.
    std::optional<Duration> until_claim_against(Color color, Instant now) const;

private:
    Effect on(const protocol::event::State& snapshot, Instant now);
    Effect on(const protocol::event::Moved& moved, Instant now);
    Effect on(const protocol::event::Ended& ended, Instant now);
    Effect on(const protocol::event::Clock& clock, Instant now);
    Effect on(const protocol::event::Presence& presence, Instant now);

    protocol::GameState state_;
    Game game_;
    bool is_known_ = false;
    /// The seq of the latest offer.
    std::int64_t offered_at_ = 0;
    /// When the times in `state_` were true.
    Instant timed_at_;
    std::array<std::optional<Instant>, 2> claimable_at_;
};

}  // namespace sebaris::cli
