#include "socket_commands.hpp"

#include "sebaris/rules/notation.hpp"

namespace sebaris::api {
namespace {

namespace command = protocol::command;
using domain::Refusal;
using protocol::event::Ok;
using Pending = app::Task<Outcome>;

Pending settled(Outcome outcome) {
    co_return outcome;
}

Outcome plain(const Result<Done, Refusal>& result) {
    return result ? Outcome(Ok{}) : result.error();
}

template <typename Id>
Outcome with_game(const Result<Id, Refusal>& game) {
    return game ? Outcome(Ok{.game = *game}) : game.error();
}

std::optional<TooOften> over(const Rate& rate, const Caller& caller) {
    const auto wait = caller.backend.take(rate, *caller.visitor.account());
    return wait ? std::optional(TooOften{&rate, *wait}) : std::nullopt;
}

domain::Terms terms_of(const protocol::AskedTerms& asked) {
    domain::Terms terms{.rule = asked.rule.value_or(Rule::freestyle),
                        .opening = asked.opening.value_or(Opening::free),
                        .rated = asked.rated.value_or(false)};
    if (asked.clock) {
        terms.clock = {std::chrono::seconds(asked.clock->initial_s),
                       std::chrono::seconds(asked.clock->increment_s)};
    }
    return terms;
}

app::GameRequest request_of(const auto& asked) {
    app::GameRequest request{.terms = terms_of(asked), .key = asked.key};
    if (asked.color) request.color = from_name<Color>(name_of(*asked.color));
    return request;
}

// Without a hello

Pending run(const Caller& caller, const command::Hello& hello) {
    if (!hello.token && caller.visitor.account() == nullptr) {
        const auto wait = caller.backend.rates.take(rate::guests, caller.network);
        if (wait) co_return TooOften{&rate::guests, *wait};
    }

    const auto welcome = co_await caller.visitor.hello(hello.token);
    if (!welcome) co_return welcome.error();
    co_return Ok{.name = welcome->account.name,
                 .guest = welcome->account.is_guest(),
                 .token = welcome->token,
                 .games = welcome->games};
}

Pending run(const Caller& /*caller*/, const command::Ping& /*ping*/) {
    co_return Ok{};
}

Pending run(const Caller& caller, const command::Watch& watch) {
    co_return plain(co_await caller.visitor.watch(watch.game, watch.since));
}

Pending run(const Caller& caller, const command::Unwatch& unwatch) {
    caller.visitor.unwatch(unwatch.game);
    co_return Ok{};
}

Pending run(const Caller& caller, const command::WatchLobby& /*watch*/) {
    caller.visitor.watch_lobby();
    co_return Ok{};
}

Pending run(const Caller& caller, const command::UnwatchLobby& /*unwatch*/) {
    caller.visitor.unwatch_lobby();
    co_return Ok{};
}

Pending run(const Caller& caller, const command::Mute& mute) {
    co_return plain(caller.visitor.set_muted(mute.game, true));
}

Pending run(const Caller& caller, const command::Unmute& unmute) {
    co_return plain(caller.visitor.set_muted(unmute.game, false));
}

template <typename T, typename... Kinds>
constexpr bool is_among = (std::same_as<T, Kinds> || ...);

template <typename T>
constexpr bool needs_hello =
    !is_among<T, command::Hello, command::Ping, command::Watch, command::Unwatch,
              command::WatchLobby, command::UnwatchLobby, command::Mute, command::Unmute>;

// Finding a game

Pending run(const Caller& caller, const command::Create& create) {
    if (const auto refusal = over(rate::new_games, caller)) co_return *refusal;

    app::GameRequest request = request_of(create);
    if (create.computer) request.opponent = *create.computer;
    co_return with_game(co_await caller.visitor.create(request));
}

Pending run(const Caller& caller, const command::Challenge& challenge) {
    if (const auto refusal = over(rate::challenges, caller)) co_return *refusal;

    app::GameRequest request = request_of(challenge);
    request.opponent = challenge.name;
    co_return with_game(co_await caller.visitor.create(request));
}

Pending run(const Caller& caller, const command::Join& join) {
    co_return plain(co_await caller.visitor.join(join.game));
}

Pending run(const Caller& caller, const command::Seek& seek) {
    if (const auto refusal = over(rate::new_games, caller)) co_return *refusal;

    const domain::Terms terms = terms_of(seek);
    const auto id =
        co_await caller.backend.app.seeks.add(*caller.visitor.account(), terms, seek.key);
    if (!id) co_return id.error();
    co_return Ok{.seek = *id};
}

Pending run(const Caller& caller, const command::CancelSeek& cancel) {
    std::optional<domain::Terms> terms;
    if (!cancel.seek && cancel != protocol::AskedTerms{}) terms = terms_of(cancel);

    co_await caller.backend.app.seeks.withdraw(caller.visitor.account()->id, cancel.seek, terms);
    co_return Ok{};
}

Pending run(const Caller& caller, const command::AcceptSeek& accept) {
    co_return with_game(co_await caller.visitor.accept_seek(accept.seek));
}

// At the table

Pending play(const Caller& caller, const domain::GameId& game, domain::Command action) {
    co_return with_game(co_await caller.visitor.play(game, std::move(action), caller.lag));
}

Pending run(const Caller& caller, const command::Move& move) {
    const auto at = parse_move(move.at);
    if (at) return play(caller, move.game, domain::Place{move.ply, *at, move.takebacks});

    const bool is_off_board = at.error().kind == NotationError::Kind::off_board;
    return settled(is_off_board ? Refusal::off_board : Refusal::not_a_move);
}

Pending run(const Caller& caller, const command::Choose& choose) {
    return play(caller, choose.game, domain::Choose{choose.choice});
}

Pending run(const Caller& caller, const command::Resign& resign) {
    return play(caller, resign.game, domain::Resign{});
}

Pending run(const Caller& caller, const command::Abort& abort) {
    return play(caller, abort.game, domain::Abort{});
}

Pending run(const Caller& caller, const command::Claim& claim) {
    co_return plain(co_await caller.visitor.claim(claim.game));
}

Pending run(const Caller& caller, const command::Offer& offer) {
    const auto kind = from_name<domain::OfferKind>(name_of(offer.what));
    if (!kind) return settled(Refusal::not_an_offer);
    return play(caller, offer.game, domain::Offer{*kind});
}

Pending run(const Caller& caller, const command::Accept& accept) {
    const auto kind = from_name<domain::OfferKind>(name_of(accept.what));
    if (!kind) return settled(Refusal::not_an_offer);
    return play(caller, accept.game, domain::Accept{*kind, accept.offer_seq});
}

Pending run(const Caller& caller, const command::Decline& decline) {
    const auto kind = from_name<domain::OfferKind>(name_of(decline.what));
    if (!kind) return play(caller, decline.game, domain::DeclineChallenge{});
    return play(caller, decline.game, domain::Decline{*kind, decline.offer_seq});
}

Pending run(const Caller& caller, const command::Chat& chat) {
    if (const auto refusal = over(rate::chat, caller)) co_return *refusal;

    const app::Account& speaker = *caller.visitor.account();
    co_return plain(co_await caller.backend.app.chat.say(speaker, chat.game, chat.text, chat.key));
}

}  // namespace

Pending carry_out(const Caller& caller, const command::Any& command) {
    const auto dispatch = [&]<typename T>(const T& each) {
        if (needs_hello<T> && caller.visitor.account() == nullptr)
            return settled(Refusal::no_hello);
        return run(caller, each);
    };
    return std::visit(dispatch, command);
}

}  // namespace sebaris::api
