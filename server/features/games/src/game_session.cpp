#include "sebaris/games/game_session.hpp"

#include <algorithm>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/presence.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/sql/lists.hpp"

namespace sebaris::server::games {
namespace {

bool awaits_first_act(const domain::Match& match, PlayerId player) {
    const auto seat = match.seat_of(player);
    if (match.status != domain::Status::playing || !seat) return false;
    return !match.under_way || (match.game.due().in_opening() && !match.game.has_acted(*seat));
}

/// Where the command takes the id of the next game. Null unless it offers or accepts a rematch.
GameId* next_game_in(domain::Command& command) {
    const auto find = [](auto& each) -> GameId* {
        if constexpr (requires { each.next_game; }) {
            if (each.kind == domain::OfferKind::rematch) return &each.next_game;
        }
        return nullptr;
    };
    return std::visit(find, command);
}

}  // namespace

Task<std::optional<Refusal>> GameSession::objection_to(
    const std::shared_ptr<LiveGame>& live) const {
    return objection_to_reading(context_, live.get(), session_.protocol,
                                accounts::Viewer::of(session_.identity()));
}

bool GameSession::may_hear_of(const std::shared_ptr<LiveGame>& live) const {
    return !session_.has_ended() && live &&
           context_.service<ProtocolGate>().admits(session_.protocol, live->match().terms);
}

Task<std::vector<GameId>> GameSession::welcome() {
    following_.vet();

    auto games = co_await context_.database.read(sql::unfinished_games, session_.account().id);
    for (const GameId& game : games.invited) {
        co_await tell_challenge(game);
    }
    if (context_.service<ProtocolGate>().admits_all(session_.protocol)) co_return games.seated;

    const auto readable = co_await read_listed_games(context_, games.seated, session_.protocol);
    games.seated.resize(readable.size());
    std::ranges::transform(readable, games.seated.begin(), &GameSnapshot::id);
    co_return games.seated;
}

Answer<> GameSession::watch(GameId game, std::optional<domain::Seq> since) {
    if (!following_.has(game) &&
        std::ssize(following_) >= context_.limits.of(quota::watched_games)) {
        co_return refusal::too_many_watched;
    }

    const auto live = co_await games_.open_fresh(game);
    const bool had_pupil = live && live->has_pupil();
    if (const auto objection = co_await objection_to(live)) co_return *objection;
    co_await live->check_presence();

    if (since && (*since < 0 || *since > live->match().seq)) since.reset();
    domain::Events history;
    if (since && *since < live->match().seq) history = co_await live->history();

    // A pupil has taken a seat meanwhile, so the question is open again.
    if (live->has_pupil() && !had_pupil) co_return co_await watch(game, since);
    if (session_.has_ended()) co_return Done{};

    if (since) {
        following_.add_since(live, history, *since);
    } else {
        following_.add_with_state(live);
    }
    co_return Done{};
}

Result<Done, Refusal> GameSession::set_muted(const GameId& game, bool muted) {
    if (!following_.has(game)) return refusal::not_followed;

    following_.set_muted(game, muted);
    return Done{};
}

Task<> GameSession::follow(GameId game) {
    const auto live = co_await games_.open(game);
    if (!may_hear_of(live) || following_.has(game)) co_return;

    co_await live->check_presence();
    if (!session_.has_ended() && !following_.has(game)) following_.add_with_state(live);
}

Answer<GameId> GameSession::create(GameRequest request) {
    if (!context_.service<ProtocolGate>().admits(session_.protocol, request.terms)) {
        co_return refusal::client_outdated;
    }

    request.viewer = accounts::Viewer::of(session_.identity());
    auto game = co_await games::create(context_, session_.account(), address_of(session_),
                                       std::move(request));
    if (game) co_await follow(*game);
    co_return game;
}

Answer<> GameSession::join(GameId game) {
    const auto live = co_await games_.open_fresh(game);
    if (const auto objection = co_await objection_to(live)) co_return *objection;

    const auto joined = co_await games::join(context_, session_.account(), *live);
    if (joined) co_await follow(game);
    co_return joined;
}

Answer<> GameSession::claim(GameId game) {
    const auto live = co_await games_.open_fresh(game);
    if (const auto objection = co_await objection_to(live)) co_return *objection;

    const domain::Actor actor{.player = session_.account().id};
    domain::Claim claim;
    if (const auto seat = live->match().seat_of(actor.player)) {
        const auto opponent = live->match().sides[opposite(*seat)].player;
        if (opponent && !live->match().servers_seat()) {
            claim.opponent_away_since =
                co_await accounts::sql::away_since(context_.database, *opponent);
        }
    }
    co_return co_await live->execute(actor, claim);
}

Answer<std::optional<GameId>> GameSession::play(GameId game, domain::Command command, Millis lag) {
    const auto live = co_await games_.open(std::move(game));
    if (const auto objection = co_await objection_to(live)) co_return *objection;

    GameId* const next_id = next_game_in(command);
    const bool wants_rematch = next_id != nullptr;
    if (wants_rematch) *next_id = context_.secrets.new_id();

    const domain::Actor actor{.player = session_.account().id, .lag = lag};
    auto playing = wants_rematch ? ask_for_rematch(context_, *live, actor, address_of(session_),
                                                   std::move(command))
                                 : live->execute(actor, std::move(command));
    const auto played = co_await playing;
    if (!played) co_return played.error();

    std::optional<GameId> next_game;
    if (wants_rematch) next_game = live->match().rematch;
    if (next_game) co_await follow(*next_game);
    co_return next_game;
}

void GameSession::hear(const Notice& notice) {
    if (notice.is<notice::GameStarted>()) {
        session_.persist(
            [this, news = notice.as<notice::GameStarted>()] { return follow_started(news); });
    } else if (notice.is<notice::ChallengeChanged>()) {
        session_.persist([this, news = notice.as<notice::ChallengeChanged>()] {
            return tell_challenge(news.game);
        });
    } else if (notice.is<notice::AccountChanged>()) {
        following_.vet();
    } else if (notice.is<notice::Missed>()) {
        session_.persist([this] { return catch_up(); });
    }
}

Task<> GameSession::follow_started(notice::GameStarted started) {
    const auto live = co_await games_.open(started.game, started.seq);
    if (!may_hear_of(live) || !live->match().seat_of(session_.account().id)) co_return;

    audience_.on_started(started.game);
    if (!following_.has(started.game)) following_.add_with_state(live);
    co_await live->check_presence();
}

Task<> GameSession::tell_challenge(GameId game) {
    const auto live = co_await games_.open_fresh(game);
    if (!may_hear_of(live)) co_return;

    if (live->match().status == domain::Status::waiting) {
        audience_.on_challenge(live->view());
    } else {
        audience_.on_challenge_ended(game);
    }
}

Task<> GameSession::catch_up() {
    const PlayerId player = session_.account().id;
    const auto games = co_await context_.database.read(sql::unfinished_games, player);

    for (const GameId& game : games.invited) {
        co_await tell_challenge(game);
    }

    // A socket that has heard of a game may have chosen not to follow it. One that the player has
    // not moved in may be news.
    for (const GameId& game : games.seated) {
        const auto live = co_await games_.open_fresh(game);
        if (!live || following_.has(game) || !awaits_first_act(live->match(), player)) continue;

        const notice::GameStarted started{game, live->match().seq};
        co_await follow_started(started);
    }
}

}  // namespace sebaris::server::games
