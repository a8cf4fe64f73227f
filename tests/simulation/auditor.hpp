// Holds the server to its promises, by reading the database after every step that wrote to it.
#pragma once

#include <map>
#include <set>

#include "sebaris/domain/decide.hpp"
#include "sebaris/simulation/timeline.hpp"
#include "sebaris/store/simulated.hpp"

namespace sebaris::server::simulation {

class Node;

/// How often each thing happened, to show that a run is worth something.
using Counts = std::map<std::string, int>;

class Auditor {
public:
    static constexpr Millis return_grace = 3s;
    static constexpr Millis first_move = 10s;

    Auditor(store::SimulatedDatabase& database, Counts& counts)
        : database_(database), counts_(counts) {}

    void note_write() { has_news_ = true; }

    /// `uptime` is how long servers have run in all.
    void audit(Node& node, Millis uptime);

    /// Reads every log afresh, and compares it with what was first seen.
    void audit_history(Node& node) const;

    bool is_all_indexed() const;
    /// Once every game has ended and been indexed.
    void audit_explorer();

    void check_acknowledged(const GameId& game, PlayerId player, const domain::Place& place) const;
    void check_broadcast(const GameId& game, domain::Seq seq, const domain::Event& event) const;

    domain::Seq length_of(const GameId& game) const;
    std::size_t game_count() const { return games_.size(); }
    bool are_all_over() const;

private:
    struct Record {
        domain::Events log;
        domain::Match match;
        /// Who placed what at which ply, whatever was taken back later.
        std::set<std::tuple<PlayerId, std::size_t, std::string>> placed;
        /// Kept apart from the match's own account of time.
        domain::BySeat<Millis> time_left;
        /// The plies on the board that have earned an increment.
        std::set<std::size_t> earned;
        Instant waiting_since;
        bool has_ended = false;
    };

    void take(const GameId& game, Record& record, const domain::Event& event,
              std::span<const Instant> outages);
    static void check_clocks(Record& record, const domain::Match& before,
                             const domain::Event& event, std::span<const Instant> outages);
    void check_ending(const domain::Match& match);
    void audit_totals() const;

    /// `record` has the match as it ended `at`, and its log without that last event.
    void check_tournament_result(const GameId& game, const Record& record, Instant at,
                                 std::span<const Instant> outages);
    void audit_tournaments();

    store::SimulatedDatabase& database_;
    Counts& counts_;
    std::map<GameId, Record> games_;
    std::vector<GameId> in_order_;
    std::int64_t events_ = 0;
    std::int64_t rated_games_ = 0;
    std::int64_t tournament_games_ = 0;
    /// The sum of their versions, and their games.
    std::pair<std::int64_t, std::int64_t> audited_tournaments_;
    bool has_news_ = false;
};

}  // namespace sebaris::server::simulation
