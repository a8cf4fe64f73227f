#include "sebaris/app/visitor.hpp"

namespace sebaris::app {
namespace {

bool awaits_first_act(const domain::Match& match, PlayerId player) {
    if (match.status != domain::Status::playing) return false;

    const bool second_has_to_choose =
        match.terms.opening == Opening::swap2 && match.game.choices().empty();
    return !match.under_way || (second_has_to_choose && match.seat_of(player) == Seat::second);
}

}  // namespace

Answer<Welcome> Visitor::hello(std::optional<std::string> token) {
    if (token) {
        auto identity = co_await app_.logins.authenticate(*token);
        if (!identity) co_return identity.error();

        guest_token_ = token;
        become(std::move(*identity));

        // A ban or a logout may have come between the reading and the listening.
        co_await check_identity();
        if (is_logged_out_) co_return Refusal::unauthorized;
    } else if (!identity_) {
        auto login = co_await app_.logins.admit_guest();
        if (!login) co_return login.error();

        guest_token_ = login->token;
        become(std::move(login->identity));
    }

    Welcome welcome{.account = identity_->account};
    if (!welcome.account.is_guest()) guest_token_.reset();
    welcome.token = guest_token_;

    auto games = co_await app_.context.store.games().unfinished_games(welcome.account.id);
    for (const GameId& game : games.invited) {
        co_await tell_challenge(game);
    }
    welcome.games = std::move(games.seated);
    co_return welcome;
}

void Visitor::become(Identity identity) {
    const PlayerId player = identity.account.id;
    if (!has_left_) {
        app_.presence.arrive(player);
        if (identity_) app_.presence.leave(identity_->account.id);

        news_ = app_.context.bus.subscribe(player, [this](const Notice& each) { hear(each); });
        following_.set_player(player);
    }
    identity_ = std::move(identity);
}

void Visitor::leave() {
    if (std::exchange(has_left_, true)) return;

    news_.reset();
    following_.clear();
    unwatch_lobby();
    if (identity_) app_.presence.leave(identity_->account.id);
}

void Visitor::watch_lobby() {
    if (!has_left_) app_.lobby.add(audience_);
}

Answer<> Visitor::watch(GameId game, std::optional<domain::Seq> since) {
    if (!following_.has(game) && std::ssize(following_) >= app_.context.limits.watched_games) {
        co_return Refusal::too_many_watched;
    }

    const auto table = co_await app_.tables.open_fresh(game);
    if (!table) co_return Refusal::no_such_game;
    co_await table->check_presence();

    if (since && *since >= 0 && *since <= table->match().seq) {
        domain::Events history;
        if (*since < table->match().seq) history = co_await table->history();
        if (!has_left_) following_.add_since(table, history, *since);
    } else if (!has_left_) {
        following_.add_with_state(table);
    }
    co_return Done{};
}

Result<Done, Refusal> Visitor::set_muted(const GameId& game, bool muted) {
    if (!following_.has(game)) return Refusal::not_followed;

    following_.set_muted(game, muted);
    return Done{};
}

Task<> Visitor::follow(GameId game) {
    const auto table = co_await app_.tables.open(game);
    if (!table || following_.has(game)) co_return;

    co_await table->check_presence();
    if (!has_left_ && !following_.has(game)) following_.add_with_state(table);
}

Answer<GameId> Visitor::create(GameRequest request) {
    auto game = co_await app_.host.create(identity_->account, std::move(request));
    if (game) co_await follow(*game);
    co_return game;
}

Answer<> Visitor::join(GameId game) {
    const auto joined = co_await app_.host.join(identity_->account, game);
    if (joined) co_await follow(game);
    co_return joined;
}

Answer<GameId> Visitor::accept_seek(domain::SeekId seek) {
    auto game = co_await app_.seeks.accept(identity_->account, std::move(seek));
    if (game) co_await follow(*game);
    co_return game;
}

Answer<> Visitor::claim(GameId game) {
    const auto table = co_await app_.tables.open_fresh(game);
    if (!table) co_return Refusal::no_such_game;

    const domain::Actor actor{.player = identity_->account.id};
    domain::Claim claim;
    if (const auto seat = table->match().seat_of(actor.player)) {
        const auto opponent = table->match().sides[opposite(*seat)].player;
        if (opponent && opponent != PlayerId::computer) {
            claim.opponent_away_since = co_await app_.context.store.lobby().away_since(*opponent);
        }
    }
    co_return co_await table->execute(actor, claim);
}

Answer<std::optional<GameId>> Visitor::play(GameId game, domain::Command command,
                                            domain::Millis lag) {
    const auto table = co_await app_.tables.open(std::move(game));
    if (!table) co_return Refusal::no_such_game;

    bool wants_rematch = false;
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.next_game; }) {
                wants_rematch = each.kind == domain::OfferKind::rematch;
                if (wants_rematch) each.next_game = app_.context.secrets.new_id();
            }
        },
        command);

    if (wants_rematch) {
        // The game may have ended on another server, and only an ended game raises objections.
        co_await table->refresh();
        const auto objection = co_await app_.host.objection_to_rematch(identity_->account, *table);
        if (objection) co_return *objection;
    }

    const domain::Actor actor{.player = identity_->account.id, .lag = lag};
    const auto played = co_await table->execute(actor, std::move(command));
    if (!played) co_return played.error();

    std::optional<GameId> next_game;
    if (wants_rematch) next_game = table->match().rematch;
    if (next_game) co_await follow(*next_game);
    co_return next_game;
}

void Visitor::hear(const Notice& notice) {
    Background& background = app_.context.background;
    const auto self = shared_from_this();

    if (const auto* started = std::get_if<notice::GameStarted>(&notice)) {
        background.persist([self, news = *started] { return self->follow_started(news); });
    } else if (const auto* challenge = std::get_if<notice::ChallengeChanged>(&notice)) {
        background.persist([self, game = challenge->game] { return self->tell_challenge(game); });
    } else if (std::holds_alternative<notice::AccountChanged>(notice)) {
        background.persist([self] { return self->check_identity(); });
    } else if (std::holds_alternative<notice::Missed>(notice)) {
        background.persist([self] { return self->catch_up(); });
    }
}

Task<> Visitor::follow_started(notice::GameStarted started) {
    const auto table = co_await app_.tables.open(started.game, started.seq);
    if (has_left_ || !table || !table->match().seat_of(identity_->account.id)) co_return;

    audience_.on_started(started.game);
    if (!following_.has(started.game)) following_.add_with_state(table);
    co_await table->check_presence();
}

Task<> Visitor::tell_challenge(GameId game) {
    const auto table = co_await app_.tables.open_fresh(game);
    if (has_left_ || !table) co_return;

    if (table->match().status == domain::Status::waiting) {
        audience_.on_challenge(table->view());
    } else {
        audience_.on_challenge_ended(game);
    }
}

Task<> Visitor::check_identity() {
    const std::string token_id = identity_->token.id;
    auto identity = co_await app_.context.store.accounts().find_token(token_id);
    if (has_left_ || identity_->token.id != token_id) co_return;

    if (identity) {
        identity_ = std::move(identity);
        if (!identity_->account.is_guest()) guest_token_.reset();
    } else {
        is_logged_out_ = true;
        audience_.on_logged_out();
        leave();
    }
}

Task<> Visitor::catch_up() {
    co_await check_identity();
    const PlayerId player = identity_->account.id;
    const auto games = co_await app_.context.store.games().unfinished_games(player);

    for (const GameId& game : games.invited) {
        co_await tell_challenge(game);
    }

    // A socket that has heard of a game may have chosen not to follow it. One that the player has
    // not moved in may be news.
    for (const GameId& game : games.seated) {
        const auto table = co_await app_.tables.open_fresh(game);
        if (!table || following_.has(game) || !awaits_first_act(table->match(), player)) continue;

        const notice::GameStarted started{game, table->match().seq};
        co_await follow_started(started);
    }
}

}  // namespace sebaris::app
