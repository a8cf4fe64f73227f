// The Swiss rules stated again, with none of the library's code, to judge a round by.
#pragma once

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "sebaris/pairing/history.hpp"

namespace sebaris::pairing {

class Arbiter {
public:
    explicit Arbiter(const History& history)
        : is_double_(history.is_double), records_(history.entrants.size()) {
        for (Player player = 0; player < records_.size(); ++player)
            records_[player].is_active = history.entrants[player].is_active;

        for (const Round& round : history.rounds) {
            for (const Game& game : round.games)
                note(game);
            for (const Bye& bye : round.byes) {
                records_[bye.player].has_had_bye = true;
                records_[bye.player].score += 1;
            }
        }
    }

    double score(Player player) const { return records_[player].score; }
    double gap(const Game& game) const { return std::abs(score(game.first) - score(game.second)); }

    double summed_gaps(const Round& round) const {
        double sum = 0;
        for (const Game& game : round.games)
            sum += gap(game);
        return sum;
    }

    bool allows_bye(Player player) const { return !records_[player].has_had_bye; }

    bool allows(const Game& game) const {
        if (records_[game.first].opponents.contains(game.second)) return false;
        return is_double_ || (is_fair(records_[game.first].moves + '1') &&
                              is_fair(records_[game.second].moves + '2'));
    }

    /// Each active player has one bye, or one game; in a double round, two. The organiser may give
    /// a bye to any other.
    bool allows(const Round& round) const {
        const int full_share = is_double_ ? 2 : 1;
        std::vector<int> shares(records_.size());
        for (const Game& game : round.games) {
            if (!allows(game)) return false;
            ++shares[game.first];
            ++shares[game.second];
        }
        for (const Bye& bye : round.byes) {
            if (!allows_bye(bye.player)) return false;
            const bool is_excused = bye.is_given && !records_[bye.player].is_active;
            if (!is_excused) shares[bye.player] += full_share;
        }

        for (Player player = 0; player < records_.size(); ++player) {
            if (shares[player] != (records_[player].is_active ? full_share : 0)) return false;
        }
        return std::ranges::count(round.byes, false, &Bye::is_given) <= 1;
    }

    /// Whether the last of a player's games keeps the limits on the first move.
    static bool is_fair(const std::string& moves) {
        const auto lead = std::ranges::count(moves, '1') - std::ranges::count(moves, '2');
        return std::abs(lead) <= 2 && !moves.ends_with("111") && !moves.ends_with("222");
    }

private:
    struct Record {
        bool is_active = true;
        bool has_had_bye = false;
        double score = 0;
        std::set<Player> opponents;
        /// '1' or '2' for each played game, as they moved first or second.
        std::string moves;
    };

    void note(const Game& game) {
        Record& first = records_[game.first];
        Record& second = records_[game.second];
        first.opponents.insert(game.second);
        second.opponents.insert(game.first);
        if (!game.is_unplayed()) {
            first.moves += '1';
            second.moves += '2';
        }

        if (game.outcome == Outcome::first) first.score += 1;
        if (game.outcome == Outcome::second) second.score += 1;
        if (game.outcome == Outcome::draw) {
            first.score += 0.5;
            second.score += 0.5;
        }
    }

    bool is_double_;
    std::vector<Record> records_;
};

}  // namespace sebaris::pairing
