#include <cmath>
#include <ctime>

#include "call.hpp"
#include "describe.hpp"

namespace sebaris::api {
namespace {

protocol::Standing standing_of(std::string name, std::optional<std::int64_t> rank,
                               const app::Tally& tally) {
    protocol::Standing standing{.name = std::move(name),
                                .rank = rank,
                                .points = tally.points,
                                .wins = {tally.easy, tally.normal, tally.expert}};
    if (tally.best) standing.best = {tally.best->level, tally.best->stones};
    return standing;
}

protocol::ExportedResult exported(const app::JudgedWin& judged) {
    const domain::Win& win = judged.claim.win;

    protocol::Win shown{win.edition, win.level, win.color, win.seed};
    for (const Move move : win.moves) {
        shown.moves.push_back(to_string(move));
    }
    return {describe(judged.verdict), std::move(shown), describe(judged.claim.arrived_at)};
}

}  // namespace

std::string describe(domain::WallTime time) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm utc{};
    gmtime_r(&seconds, &utc);

    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &utc)};
}

protocol::Award describe(const app::Verdict& verdict) {
    protocol::Award award{verdict.id, std::string(name_of(verdict.status)), verdict.points};
    if (verdict.reason) award.reason = name_of(*verdict.reason);
    return award;
}

protocol::Profile describe(const app::Profile& profile) {
    const auto& [account, achievements] = profile;

    protocol::Profile shown{standing_of(account.name, achievements.rank, achievements.tally),
                            account.is_guest(), account.bot, describe(account.created_at)};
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

protocol::LeaderboardEntry describe(const app::BoardEntry& entry) {
    return {standing_of(entry.name, entry.rank, entry.tally)};
}

std::vector<protocol::Token> describe(const std::vector<app::TokenRecord>& tokens) {
    std::vector<protocol::Token> shown;
    shown.reserve(tokens.size());
    for (const app::TokenRecord& token : tokens) {
        shown.push_back({token.id, token.label, describe(token.created_at)});
    }
    return shown;
}

protocol::Export describe(const app::PersonalData& data, const domain::Moment& moment) {
    protocol::Export shown{.profile = describe(data.profile),
                           .tokens = describe(data.tokens),
                           .blocks = data.blocks,
                           .games = describe(data.games, moment)};
    for (const app::JudgedWin& win : data.wins) {
        shown.results.push_back(exported(win));
    }
    if (data.next) shown.next = cursor_of({data.next->wins_after, data.next->games_before});
    return shown;
}

}  // namespace sebaris::api
