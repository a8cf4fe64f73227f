#include "listing.hpp"

#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/protocol/version.hpp"

namespace sebaris::server::lobby {
namespace {

constexpr int listed_seeks = 100;
constexpr int listed_games = 30;

}  // namespace

protocol::LobbySeek describe_seek(const sql::ListedSeek& listed) {
    const domain::Seek& seek = listed.seek;
    const auto rating = listed.guest ? std::nullopt : std::optional(seek.rating);
    return {games::describe(seek.terms), seek.id, listed.name, listed.bot, rating,
            listed.provisional};
}

Listing::Listing(Context& context)
    : context_(context), news_(context.bus.subscribe({}, [this](const Notice&) { ++changes_; })) {}

Task<Snapshot> Listing::snapshot() {
    Snapshot lobby;
    lobby.seeks = co_await context_.database.read(sql::open_seeks, listed_seeks,
                                                  context_.database.game_time());

    const auto ids = co_await context_.database.read(games::sql::games_in_play, listed_games);
    lobby.games = co_await games::read_games(context_, ids, protocol::current_version);
    co_return lobby;
}

protocol::Lobby Listing::describe(const Snapshot& lobby, int version) {
    const auto& gate = context_.service<games::ProtocolGate>();

    protocol::Lobby shown;
    for (const sql::ListedSeek& listed : lobby.seeks) {
        if (gate.admits(version, listed.seek.terms)) shown.seeks.push_back(describe_seek(listed));
    }
    for (const games::GameSnapshot& game : lobby.games) {
        if (gate.admits(version, game.match.terms)) shown.games.push_back(describe_in_lobby(game));
    }
    return shown;
}

void Listing::add(SocketSession& watcher) {
    watchers_.insert(&watcher);
    if (sent_ && changes_sent_ == changes_) send_to(watcher);
}

Task<> Listing::broadcast_changes() {
    if (watchers_.empty()) sent_.reset();
    if (watchers_.empty() || (sent_ && changes_sent_ == changes_)) co_return;

    const std::int64_t changes = changes_;
    sent_ = co_await snapshot();
    texts_.clear();
    changes_sent_ = changes;

    for (SocketSession* watcher : watchers_) {
        send_to(*watcher);
    }
}

void Listing::send_to(SocketSession& watcher) {
    std::string& text = texts_[watcher.protocol];
    if (text.empty())
        text = protocol::encode(protocol::event::Lobby{describe(*sent_, watcher.protocol)});
    watcher.outbox.send(text);
}

}  // namespace sebaris::server::lobby
