// Many tables at once, each of which begins a new game on the same sockets when one ends.
#pragma once

#include <deque>

#include "table.hpp"

namespace sebaris::load {

class Crowd {
public:
    /// With several nodes, the two players of a table are on different ones.
    explicit Crowd(std::vector<Port> nodes) : nodes_(std::move(nodes)) {}

    /// First games of different lengths, so that games go on ending at an even rate.
    enum class Ends : bool { together, spread };

    /// Adds tables, and returns when each has begun a game.
    void seat(int tables, Ends ends = Ends::together);

    /// From now on, each table moves as soon as its last move is done.
    void play_flat_out();
    /// From now on, each table moves once in `interval`, and the tables take even turns.
    void play_every(Duration interval);

    Network& network() { return network_; }
    Tally& tally() { return tally_; }
    /// Moves that fell due while their table was still waiting for the server.
    std::int64_t late_moves() const { return late_moves_; }

    /// Stops, waits for all that is in flight, and reads games back. Returns how many.
    int finish_and_read_back(int most);

private:
    enum class Pace : std::uint8_t { still, flat_out, timed };

    struct Place {
        std::unique_ptr<Table> table;
        Script next_game;
        std::optional<Instant> overdue_since;
    };

    std::array<Port, 2> ports_of(std::size_t table) const;
    void on_idle(Place& place);
    void take_turns(Instant start, Duration interval, std::int64_t turn);
    void wait_until_idle(const std::string& what, std::size_t first);

    std::vector<Port> nodes_;
    Network network_;
    Tally tally_;
    std::deque<Place> places_;
    Pace pace_ = Pace::still;
    std::int64_t late_moves_ = 0;
};

}  // namespace sebaris::load
