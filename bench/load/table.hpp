// Two guests, each on a socket, who play scripted games and check all that they are told.
#pragma once

#include <array>
#include <vector>

#include "answers.hpp"

namespace sebaris::load {

constexpr int shortest_game = 9;
constexpr int usual_game = 49;
constexpr int longest_game = 57;

/// A game of so many moves: stones that touch no other, and then five in a row.
struct Script {
    int length = usual_game;

    Point at(int ply) const;
    Color winner() const;
};

/// A game as its players know it.
struct PlayedGame {
    std::string id;
    Script script;
    /// The moves that were acknowledged, and that both have received.
    int moves = 0;

    bool is_over() const { return moves == script.length; }
};

/// Throws unless the server has stored just this game.
void read_back(Http& http, const PlayedGame& game);

struct Tally {
    std::int64_t moves = 0;
    /// Commands that were answered with `busy`, and sent again.
    std::int64_t busy = 0;
    /// From each move to the opponent's receiving it.
    std::vector<Duration> latencies;
    std::vector<PlayedGame> finished;
};

/// Does one thing at a time, and calls `on_idle` when both players have seen all of it. The first
/// thing is to say hello.
class Table {
public:
    /// The ports are Black's and White's.
    Table(Network& network, std::array<Port, 2> ports, Tally& tally,
          std::function<void()> on_idle = {});
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;

    bool is_idle() const { return step_ == Step::idle; }
    bool has_game_in_play() const { return !game_.id.empty() && !game_.is_over(); }
    const PlayedGame& game() const { return game_; }
    /// Of the last event, when idle.
    std::int64_t seq() const { return seq_; }

    /// Black creates a game, and White joins it.
    void begin(Script script);
    /// Plays the script's next move. Its latency counts from `since`.
    void move(Instant since);

private:
    enum class Step : std::uint8_t { idle, greeting, seating, moving };

    struct Player {
        Socket* socket = nullptr;
        std::int64_t commands = 0;
        /// The command that waits for its answer, or nothing.
        std::string unanswered;
        /// Of the last event of this game that the player has received.
        std::int64_t seq = 0;
    };

    void send(Player& player, const auto& command);
    void receive(Player& player, std::string_view message);
    void hear(Player& player, const Event& event, std::string_view message);
    void hear_ok(Player& player, const protocol::event::Ok& ok, std::string_view message);
    void hear_state(Player& player, const protocol::GameState& state,
                    std::string_view message) const;
    void hear_move(Player& player, std::string_view message);
    void finish_step();

    Network& network_;
    Tally& tally_;
    std::function<void()> on_idle_;

    std::array<Player, 2> players_;
    Step step_ = Step::greeting;
    PlayedGame game_;
    /// What both players reach in this step.
    std::int64_t seq_ = 0;

    Instant moved_at_;
    protocol::event::Moved expected_move_;
    /// How the move in flight is likely to be announced and answered. A comparison is far cheaper
    /// than reading JSON, and any other text is read in full.
    std::string likely_event_;
    std::string likely_answer_;
};

}  // namespace sebaris::load
