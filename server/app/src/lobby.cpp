#include "sebaris/app/lobby.hpp"

namespace sebaris::app {

Lobby::Lobby(const Context& context, Archive& archive)
    : context_(context),
      archive_(archive),
      news_(context.bus.subscribe(LobbyTopic{}, [this](const Notice&) { ++changes_; })) {}

Task<LobbySnapshot> Lobby::snapshot() {
    LobbySnapshot lobby;
    lobby.seeks = co_await context_.store.lobby().open_seeks(Limits::lobby_seeks);

    const auto games = co_await context_.store.games().live_games(Limits::lobby_games);
    lobby.games = co_await archive_.games(games);
    co_return lobby;
}

void Lobby::add(Audience& audience) {
    watchers_.insert(&audience);
    if (sent_ && changes_sent_ == changes_) audience.on_lobby(*sent_);
}

Task<> Lobby::broadcast_changes() {
    if (watchers_.empty()) sent_.reset();
    if (watchers_.empty() || (sent_ && changes_sent_ == changes_)) co_return;

    const std::int64_t changes = changes_;
    sent_ = co_await snapshot();
    sent_->revision = ++broadcasts_;
    changes_sent_ = changes;

    for (Audience* watcher : watchers_) {
        watcher->on_lobby(*sent_);
    }
}

}  // namespace sebaris::app
