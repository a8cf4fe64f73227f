#include "lobbies.hpp"

#include <set>

#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/protocol/version.hpp"

namespace sebaris::server::lobby {
namespace {

constexpr int listed_seeks = 100;
constexpr int listed_games = 30;

/// With no circle, the public one.
Task<Snapshot> read_lobby(Context& context, std::optional<accounts::CircleId> circle) {
    Database& database = context.database;
    const Instant now = database.game_time();

    Snapshot lobby;
    std::vector<GameId> ids;
    if (circle) {
        lobby.seeks = co_await database.read(sql::seeks_in_circle, *circle, listed_seeks, now);
        ids = co_await database.read(games::sql::games_in_circle, *circle, listed_games);
    } else {
        lobby.seeks = co_await database.read(sql::open_seeks, listed_seeks, now);
        ids = co_await database.read(games::sql::games_in_play, listed_games);
    }
    lobby.games = co_await games::read_listed_games(context, ids, protocol::current_version);
    co_return lobby;
}

}  // namespace

Outlook Lobbies::outlook_of(std::optional<PlayerId> insider, int protocol) const {
    if (!insider) return {.protocol = protocol};

    const accounts::Ties& ties = insiders.at(*insider);
    return {.protocol = protocol, .pupil = ties.pupil, .circles = ties.circles};
}

std::optional<PlayerId> as_insider(const std::optional<Identity>& identity) {
    const bool is_one =
        identity && (identity->account.pupil || covers(identity->role(), Role::teacher));
    return is_one ? std::optional(identity->account.id) : std::nullopt;
}

Task<Lobbies> read_lobbies(Context& context, std::vector<PlayerId> insiders) {
    Lobbies lobbies;
    lobbies.of_public = co_await read_lobby(context, std::nullopt);
    if (insiders.empty()) co_return lobbies;

    lobbies.insiders = co_await context.database.read(accounts::sql::ties_of_each, insiders);
    for (const auto& insider : lobbies.insiders) {
        for (const accounts::CircleId circle : insider.second.circles) {
            if (lobbies.of_circles.contains(circle)) continue;

            Snapshot lobby = co_await read_lobby(context, circle);
            lobbies.of_circles.emplace(circle, std::move(lobby));
        }
    }
    co_return lobbies;
}

protocol::Lobby describe(Context& context, const Lobbies& lobbies, const Outlook& outlook) {
    const auto& gate = context.service<games::ProtocolGate>();
    // A teacher's seek is in the public lobby, and in that of each of their classes.
    std::set<std::string> ids;
    const auto is_new = [&](const std::string& id, const domain::Terms& terms) {
        return gate.admits(outlook.protocol, terms) && ids.insert(id).second;
    };

    protocol::Lobby shown;
    const auto add = [&](const Snapshot& lobby) {
        for (const sql::ListedSeek& listed : lobby.seeks) {
            if (std::ssize(shown.seeks) < listed_seeks && is_new(listed.seek.id, listed.seek.terms))
                shown.seeks.push_back(describe_seek(listed));
        }
        for (const games::GameSnapshot& game : lobby.games) {
            if (std::ssize(shown.games) < listed_games && is_new(game.id, game.match.terms))
                shown.games.push_back(describe_in_lobby(game));
        }
    };

    for (const accounts::CircleId circle : outlook.circles) {
        add(lobbies.of_circles.at(circle));
    }
    if (!outlook.pupil) add(lobbies.of_public);
    return shown;
}

protocol::LobbySeek describe_seek(const sql::ListedSeek& listed) {
    const domain::Seek& seek = listed.seek;
    const auto rating = listed.guest ? std::nullopt : std::optional(seek.rating);
    return {games::describe(seek.terms), seek.id, listed.name, listed.bot, rating,
            listed.provisional};
}

}  // namespace sebaris::server::lobby
