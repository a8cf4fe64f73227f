// The auditor's promises about the index of positions.
#include "sebaris/explorer/sql.hpp"

#include "auditor.hpp"

namespace sebaris::server::simulation {

bool Auditor::is_all_indexed() const {
    return database_.ask("SELECT 1 FROM games WHERE explored = 0") == 0;
}

void Auditor::audit_explorer() {
    using enum domain::EndReason;

    for (const auto& [game, record] : games_) {
        const std::string of_game = " game = (SELECT number FROM games WHERE id = '" + game + "')";
        const bool has_pupil =
            database_.ask("SELECT max(pupil) FROM seats JOIN players ON id = player WHERE" +
                          of_game) == 1;
        const auto reason = record.match.end.value().reason;
        const bool counts = !has_pupil && reason != aborted && reason != no_show;

        // A second pass in a row brings back the position before the first.
        const auto positions = std::ssize(record.match.game.moves()) + (reason == passes ? 0 : 1);
        require(database_.ask("SELECT count(*) FROM position_visits WHERE" + of_game) ==
                    (counts ? positions : 0),
                "each position of each public game is indexed, and none of another");
    }

    require(database_.ask(R"(
        SELECT 1 FROM position_visits v GROUP BY position
        HAVING (SELECT total(games) FROM position_replies WHERE position = v.position) <>
               iif(count(*) < )" +
                          std::to_string(explorer::sql::crowd) + ", 0, count(*))") == 0,
            "a game is in the sums of a position once");
    counts_["sum of the explorer"] +=
        static_cast<int>(database_.ask("SELECT count(*) FROM position_replies"));
}

}  // namespace sebaris::server::simulation
