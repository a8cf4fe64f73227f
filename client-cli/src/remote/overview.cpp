#include "sebaris/cli/remote/overview.hpp"

#include <algorithm>
#include <cstdlib>

#include "sebaris/cli/limits.hpp"

namespace sebaris::cli {

using protocol::OnlinePlayer;

bool Overview::is_own_turn(const protocol::GameState& game) const {
    return me && color_in(game, {.name = me->name, .id = me->player_id}) == game.turn;
}

std::vector<OnlinePlayer> Overview::free_players() const {
    auto others = players.value_or(std::vector<OnlinePlayer>());
    std::erase_if(others, [&](const OnlinePlayer& each) {
        return !each.free || (me && each.name == me->name);
    });
    return others;
}

std::optional<OnlinePlayer> Overview::bot_to_suit(int strength) const {
    std::vector<OnlinePlayer> bots;
    for (const OnlinePlayer& each : players.value_or(std::vector<OnlinePlayer>())) {
        if (each.house) bots.push_back(each);
        if (me && each.name == me->name && !each.provisional)
            strength = each.rating.value_or(strength);
    }
    if (bots.empty()) return std::nullopt;

    return std::ranges::min(bots, {}, [&](const OnlinePlayer& bot) {
        return std::abs(std::int64_t{bot.rating.value_or(0)} - strength);
    });
}

Overview fetch_own_overview(const ServerUrl& server, const std::optional<Login>& login,
                            const std::stop_token& stop) {
    const Api api(server, login, stop);
    const auto me = api.me();
    if (!me) return {};

    const auto page = api.own_games(protocol::Status::playing, limits::largest_page);
    const auto info = api.info();
    return {.me = *me,
            .games = page ? page->games : std::vector<protocol::GameState>(),
            .announcement = info ? info->announcement.value_or("") : ""};
}

Overview fetch_overview(const ServerUrl& server, const std::optional<Login>& login, Rule rule,
                        const std::stop_token& stop) {
    Overview overview = fetch_own_overview(server, login, stop);
    if (!overview.me) return overview;

    const Api api(server, login, stop);
    const auto online = api.online_players(rule, {.limit = limits::largest_page});
    if (online) overview.players = online->players;

    if (const auto own = api.own_seeks())
        std::ranges::copy_if(own->seeks, std::back_inserter(overview.slow_seeks), is_slow);
    return overview;
}

}  // namespace sebaris::cli
