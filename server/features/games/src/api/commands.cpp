// Each WebSocket command about a game, translated to a use case.
#include "sebaris/core/api/costs.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/games/game_session.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/protocol/chat.hpp"
#include "sebaris/rules/notation.hpp"

#include "api.hpp"
#include "chat.hpp"

namespace sebaris::server::games {
namespace {

namespace command = protocol::command;
using namespace std::chrono_literals;
using protocol::event::Ok;

// For an account
constexpr Rate challenge_rate{"challenges", 20, 5s};
constexpr Rate chat_rate{"chat", 8, 2s};
// For an address
constexpr Rate address_chat_rate{"chat from your address", 600, 250ms};
constexpr Rate chat_log_rate{"chat logs", 400, 50ms};

struct MoveTimes final : Service {
    explicit MoveTimes(Context& /*context*/) {}

    /// Of accepted moves, from their arrival to their answer.
    Histogram accepted;
};

Task<> measure_moves(Context& context, const Measuring& measuring) {
    measuring.page.histogram("sebaris_move_seconds", "From a move's arrival to its ok.",
                             context.service<MoveTimes>().accepted);
    co_return;
}

Result<Ok, Refusal> plain(const Result<Done, Refusal>& result) {
    if (!result) return result.error();
    return Ok{};
}

template <typename Id>
Result<Ok, Refusal> with_game(const Result<Id, Refusal>& game) {
    if (!game) return game.error();
    return Ok{.game = *game};
}

// Following

Outcome on_watch(SocketSession& session, const command::Watch& watch) {
    auto& costs = session.context.service<Costs>();
    const auto turn = co_await costs.wait_for_turn(Costs::Kind::watch, session.address());

    // One state costs far less than the events, and serves a player who comes back as well.
    const auto since = costs.objection_to(session.address()) ? std::nullopt : watch.since;
    co_return plain(co_await session.part<GameSession>().watch(watch.game, since));
}

Outcome on_unwatch(SocketSession& session, const command::Unwatch& unwatch) {
    session.part<GameSession>().unwatch(unwatch.game);
    co_return Ok{};
}

Outcome on_mute(SocketSession& session, const command::Mute& mute) {
    co_return plain(session.part<GameSession>().set_muted(mute.game, true));
}

Outcome on_unmute(SocketSession& session, const command::Unmute& unmute) {
    co_return plain(session.part<GameSession>().set_muted(unmute.game, false));
}

// Beginning

GameRequest request_of(const auto& asked) {
    GameRequest request{.terms = terms_of(asked), .key = asked.key};
    if (asked.color) request.color = from_name<Color>(name_of(*asked.color));
    return request;
}

Outcome create_at(const Rate& rate, SocketSession& session, GameRequest request) {
    if (const auto refusal = session.context.rates.take(rate, session.account().id))
        co_return *refusal;
    co_return with_game(co_await session.part<GameSession>().create(request));
}

Outcome on_create(SocketSession& session, const command::Create& create) {
    GameRequest request = request_of(create);
    if (create.computer) request.opponent = *create.computer;
    return create_at(new_game_rate, session, std::move(request));
}

Outcome on_challenge(SocketSession& session, const command::Challenge& challenge) {
    GameRequest request = request_of(challenge);
    request.opponent = challenge.name;
    return create_at(challenge_rate, session, std::move(request));
}

Outcome on_join(SocketSession& session, const command::Join& join) {
    co_return plain(co_await session.part<GameSession>().join(join.game));
}

// Playing

Millis lag_of(const SocketSession& session) {
    return std::chrono::floor<Millis>(session.outbox.socket()->round_trip());
}

Outcome play(SocketSession& session, const GameId& game, domain::Command action) {
    const Millis lag = lag_of(session);
    co_return with_game(co_await session.part<GameSession>().play(game, std::move(action), lag));
}

Outcome refuse(Refusal refusal) {
    co_return refusal;
}

bool is_off_board(const Result<Move, NotationError>& typed) {
    return !typed && typed.error().kind == NotationError::Kind::off_board;
}

Outcome on_move(SocketSession& session, const command::Move& move) {
    const auto arrived = std::chrono::steady_clock::now();
    const auto at = parse_move(move.at);
    if (!at) co_return is_off_board(at) ? worded(domain::Refusal::off_board) : refusal::not_a_move;

    const domain::Command place = domain::Place{move.ply, *at, move.takebacks};
    const auto played =
        co_await session.part<GameSession>().play(move.game, place, lag_of(session));
    if (played) session.context.service<MoveTimes>().accepted.add_since(arrived);
    co_return with_game(played);
}

Outcome on_choose(SocketSession& session, const command::Choose& choose) {
    return play(session, choose.game, domain::Choose{choose.choice, choose.step});
}

Outcome on_declare(SocketSession& session, const command::Declare& declare) {
    return play(session, declare.game, domain::Declare{declare.count, declare.step});
}

Outcome on_propose(SocketSession& session, const command::Propose& propose) {
    domain::Propose proposal{.step = propose.step};
    for (const std::string& text : propose.points) {
        const auto at = parse_move(text);
        const auto point = at ? at->point() : std::nullopt;
        if (!point)
            return refuse(is_off_board(at) ? worded(domain::Refusal::off_board)
                                           : refusal::not_points);
        proposal.points.push_back(*point);
    }
    return play(session, propose.game, std::move(proposal));
}

Outcome on_resign(SocketSession& session, const command::Resign& resign) {
    return play(session, resign.game, domain::Resign{});
}

Outcome on_abort(SocketSession& session, const command::Abort& abort) {
    return play(session, abort.game, domain::Abort{});
}

Outcome on_claim(SocketSession& session, const command::Claim& claim) {
    co_return plain(co_await session.part<GameSession>().claim(claim.game));
}

Outcome on_offer(SocketSession& session, const command::Offer& offer) {
    const auto kind = from_name<domain::OfferKind>(name_of(offer.what));
    if (!kind) return refuse(refusal::not_an_offer);
    return play(session, offer.game, domain::Offer{*kind});
}

Outcome on_accept(SocketSession& session, const command::Accept& accept) {
    const auto kind = from_name<domain::OfferKind>(name_of(accept.what));
    if (!kind) return refuse(refusal::not_an_offer);
    return play(session, accept.game, domain::Accept{*kind, accept.offer_seq});
}

Outcome on_decline(SocketSession& session, const command::Decline& decline) {
    const auto kind = from_name<domain::OfferKind>(name_of(decline.what));
    if (!kind) return play(session, decline.game, domain::DeclineChallenge{});
    return play(session, decline.game, domain::Decline{*kind, decline.offer_seq});
}

Outcome on_withdraw(SocketSession& session, const command::Withdraw& withdraw) {
    const auto kind = from_name<domain::OfferKind>(name_of(withdraw.what));
    if (!kind) return refuse(refusal::not_an_offer);
    return play(session, withdraw.game, domain::Withdraw{*kind, withdraw.offer_seq});
}

Outcome on_attend(SocketSession& session, const command::Attend& attend) {
    using enum domain::Attendance;
    return play(session, attend.game, domain::Attend{attend.present ? present : elsewhere});
}

// Chat

Outcome on_get_chat(SocketSession& session, const command::GetChat& get) {
    const std::string& network = session.outbox.socket()->client().network;
    if (const auto refusal = session.context.rates.take(chat_log_rate, network)) co_return *refusal;
    co_return plain(co_await send_chat_log(session, get.game));
}

Outcome on_chat(SocketSession& session, const command::Chat& chat) {
    Context& context = session.context;
    if (const auto refusal = context.rates.take(chat_rate, session.account().id))
        co_return *refusal;
    if (const auto refusal = context.rates.take(address_chat_rate, session.address()))
        co_return *refusal;
    co_return plain(co_await say(session, chat.game, chat.text, chat.key));
}

}  // namespace

void install_commands(Registry& registry) {
    using enum Access;

    registry.command(open, on_watch);
    registry.command(open, on_unwatch);
    registry.command(open, on_mute);
    registry.command(open, on_unmute);
    registry.command(open, on_get_chat);

    registry.command(login, on_create);
    registry.command(login, on_challenge);
    registry.command(login, on_join);

    registry.command(login, on_move);
    registry.command(login, on_choose);
    registry.command(login, on_declare);
    registry.command(login, on_propose);
    registry.command(login, on_resign);
    registry.command(login, on_abort);
    registry.command(login, on_claim);
    registry.command(login, on_offer);
    registry.command(login, on_accept);
    registry.command(login, on_decline);
    registry.command(login, on_withdraw);
    registry.command(login, on_attend);
    registry.command(login, on_chat);

    registry.listeners.add(measure_moves);
}

}  // namespace sebaris::server::games
