#include "pupil_progress.hpp"

#include <algorithm>

#include "sebaris/games/sql/lists.hpp"
#include "sebaris/learn/progress.hpp"
#include "sebaris/points/sql/profiles.hpp"
#include "sebaris/progress/quotas.hpp"
#include "sebaris/progress/sql.hpp"

namespace sebaris::server::clubs::sql {
namespace {

int highest_rung_beaten(const learn::Progress& done) {
    int rung = ai::rung_count;
    while (rung > 0 && done.tally_against(rung).wins == 0) {
        --rung;
    }
    return rung;
}

protocol::Versus practice_in(const learn::Progress& done) {
    const auto count = [&](learn::Fortune fortune) {
        return static_cast<int>(
            std::ranges::count(done.games(), fortune, &learn::PlayedGame::fortune));
    };
    using enum learn::Fortune;
    return {.wins = count(win), .losses = count(loss), .draws = count(draw)};
}

protocol::Versus games_on_server(Connection& db, PlayerId player) {
    const games::sql::Score score = games::sql::score_of(db, player, std::nullopt);
    return {.wins = score.wins, .losses = score.losses, .draws = score.draws};
}

}  // namespace

protocol::PupilProgress progress_of(Connection& db, const Pupil& pupil) {
    const learn::Progress done(
        progress::sql::entries_after(db, pupil.id, 0, quota::progress_entries.most).entries);

    protocol::PupilProgress shown{
        .real_name = pupil.real_name,
        .name = pupil.login,
        .lessons = static_cast<int>(done.lessons().size()),
        .puzzles = static_cast<int>(done.solved().size()),
        .ladder = highest_rung_beaten(done),
        .practice = practice_in(done),
        .games = games_on_server(db, pupil.id),
        .points = points::sql::achievements_of(db, pupil.id).tally.points};
    if (shown.puzzles > 0) shown.puzzle_rating = done.puzzle_rating().rating;

    constexpr Sql seen =
        "SELECT last_seen_at FROM players WHERE id = $1 AND last_seen_at <> created_at";
    if (const auto time = db.query(seen, pupil.id).one<WallTime>())
        shown.last_seen_at = text_of(*time);
    return shown;
}

}  // namespace sebaris::server::clubs::sql
