#include "describe.hpp"

#include <cmath>

#include "sebaris/games/describe.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::server::points {
namespace {

protocol::Standing standing_of(std::string name, std::optional<std::int64_t> rank,
                               const Tally& tally) {
    protocol::Standing standing{.name = std::move(name),
                                .rank = rank,
                                .points = tally.points,
                                .wins = {tally.easy, tally.normal, tally.expert}};
    if (tally.best) standing.best = {tally.best->level, tally.best->stones};
    return standing;
}

}  // namespace

protocol::Profile describe(const Account& account, const Achievements& achievements) {
    protocol::Profile shown{standing_of(account.name, achievements.rank, achievements.tally),
                            account.is_guest(), account.bot, text_of(account.created_at)};
    shown.player_id = account.public_id();
    shown.role = name_of(account.role);
    shown.pupil = account.pupil;
    for (const auto& [rule, rating] : achievements.ratings) {
        shown.ratings.push_back(
            {.rule = rule,
             .rating = rating.rounded(),
             .deviation = static_cast<int>(std::lround(rating.glicko.deviation)),
             .provisional = rating.is_provisional(),
             .games = rating.games});
    }
    return shown;
}

protocol::LeaderboardEntry describe(const BoardEntry& entry) {
    return {standing_of(entry.name, entry.rank, entry.tally)};
}

protocol::ExportedResult describe(const JudgedWin& judged) {
    const domain::Win& win = judged.claim.win;

    protocol::Win shown{win.edition, win.level, win.color, win.seed};
    for (const Move move : win.moves) {
        shown.moves.push_back(to_string(move));
    }
    return {games::describe(judged.verdict), std::move(shown), text_of(judged.claim.arrived_at)};
}

}  // namespace sebaris::server::points
