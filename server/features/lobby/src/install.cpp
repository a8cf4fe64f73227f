#include "sebaris/lobby/install.hpp"

#include <algorithm>
#include <iterator>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/game_session.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/lobby/seeks.hpp"

#include "listing.hpp"
#include "online.hpp"

namespace sebaris::server::lobby {
namespace {

namespace command = protocol::command;
using protocol::event::Ok;

class LobbySession final : public SessionPart {
public:
    explicit LobbySession(SocketSession& session) : session_(session) {}

    void watch() {
        if (!session_.has_ended()) session_.context.service<Listing>().add(session_);
    }
    void unwatch() { session_.context.service<Listing>().remove(session_); }
    void note_seek() { has_sought_ = true; }

    /// A client takes its seeks to stand for as long as its socket does.
    void hear(const Notice& notice) override {
        if (has_sought_ && notice.is<notice::GivenUp>()) {
            session_.outbox.close(net::CloseCode::try_again_later, "your seeks were withdrawn");
        }
    }

    void end() override { unwatch(); }

private:
    SocketSession& session_;
    bool has_sought_ = false;
};

Reply get_lobby(Call& call) {
    co_await accounts::viewer_of(call);
    const auto insider = as_insider(call.identity);

    std::vector<PlayerId> insiders;
    if (insider) insiders.push_back(*insider);
    const Lobbies lobbies = co_await read_lobbies(call.context, insiders);
    co_return answer(describe(call.context, lobbies, lobbies.outlook_of(insider, call.protocol)));
}

Task<protocol::OwnSeeks> seeks_of(Context& context, PlayerId player) {
    const auto seeks = co_await context.database.read(sql::own_seeks, player);

    protocol::OwnSeeks shown;
    std::ranges::transform(seeks, std::back_inserter(shown.seeks), describe_seek);
    co_return shown;
}

Reply get_own_seeks(Call& call) {
    const auto shown = co_await seeks_of(call.context, call.identity->account.id);
    co_return answer(shown);
}

Task<> export_seeks(Context& context, accounts::Exporting& page) {
    auto own = co_await seeks_of(context, page.account.id);
    page.data.seeks = std::move(own.seeks);
}

Outcome on_watch_lobby(SocketSession& session, const command::WatchLobby& /*watch*/) {
    session.part<LobbySession>().watch();
    co_return Ok{};
}

Outcome on_unwatch_lobby(SocketSession& session, const command::UnwatchLobby& /*unwatch*/) {
    session.part<LobbySession>().unwatch();
    co_return Ok{};
}

Outcome on_seek(SocketSession& session, const command::Seek& seek) {
    Context& context = session.context;
    if (const auto refusal = context.rates.take(new_game_rate, session.account().id))
        co_return *refusal;

    const domain::Terms terms = games::terms_of(seek);
    if (!context.service<games::ProtocolGate>().admits(session.protocol, terms)) {
        co_return refusal::client_outdated;
    }

    if (!terms.is_slow()) session.part<LobbySession>().note_seek();
    const auto id = co_await context.service<Seeks>().add(
        session.account(), games::address_of(session), terms, seek.key);
    if (!id) co_return id.error();
    co_return Ok{.seek = *id};
}

Outcome on_cancel_seek(SocketSession& session, const command::CancelSeek& cancel) {
    std::optional<domain::Terms> terms;
    if (!cancel.seek && cancel != protocol::AskedTerms{}) terms = games::terms_of(cancel);

    co_await session.context.service<Seeks>().withdraw(session.account().id, cancel.seek, terms);
    co_return Ok{};
}

Outcome on_accept_seek(SocketSession& session, const command::AcceptSeek& accept) {
    const auto game = co_await session.context.service<Seeks>().accept(
        *session.identity(), games::address_of(session), accept.seek, session.protocol);
    if (!game) co_return game.error();

    co_await session.part<games::GameSession>().follow(*game);
    co_return Ok{.game = *game};
}

Task<> show_own_lobby(Context& context, const accounts::Greeted& greeted) {
    context.service<Listing>().look_again(greeted.session);
    co_return;
}

Task<> withdraw_seeks(Context& context, const accounts::WentAway& gone) {
    return context.service<Seeks>().withdraw(gone.player, std::nullopt, std::nullopt);
}

}  // namespace

void install(Registry& registry) {
    using namespace std::chrono_literals;
    using enum Access;

    registry.route("GET", "/api/v1/lobby", open, get_lobby);
    registry.route("GET", "/api/v1/me/seeks", login, get_own_seeks);
    registry.route("GET", "/api/v1/players", login_if_given, get_online_players);
    registry.command(open, on_watch_lobby);
    registry.command(open, on_unwatch_lobby);
    registry.command(login, on_seek);
    registry.command(login, on_cancel_seek);
    registry.command(login, on_accept_seek);

    registry.job(500ms,
                 [](Context& context) { return context.service<Listing>().broadcast_changes(); });
    registry.job(1s, [](Context& context) { return context.service<Seeks>().pair_up(); });
    registry.job(1min, [](Context& context) { return context.service<Seeks>().expire(); });

    registry.listeners.add(show_own_lobby);
    registry.listeners.add(withdraw_seeks);
    registry.listeners.add(export_seeks);
    sql::add_hooks(registry.hooks);
}

}  // namespace sebaris::server::lobby
