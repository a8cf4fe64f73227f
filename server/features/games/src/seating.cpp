#include "sebaris/games/seating.hpp"

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sight.hpp"
#include "sebaris/ai/computer.hpp"
#include "sebaris/games/live_games.hpp"
#include "sebaris/games/log_store.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/sql/lists.hpp"
#include "sebaris/games/sql/one_at_a_time.hpp"
#include "sebaris/games/sql/sight.hpp"
#include "sebaris/games/writing.hpp"

namespace sebaris::server::games {
namespace {

// Of offers to play again a game that never got under way.
constexpr Rate restart_rate{"rematches of aborted games", 5, std::chrono::minutes(1)};
constexpr Rate restart_rate_of_address{"an address's rematches of aborted games", 120,
                                       std::chrono::seconds(5)};

Answer<PlayerId> find_challenged(Context& context, accounts::Viewer challenger, std::string name,
                                 bool rated) {
    const auto challenged = co_await accounts::account_seen(context, challenger, name);
    if (!challenged || challenged->banned) co_return refusal::no_such_player;
    if (is_house_bot(challenged->id) && !context.has_house_bots()) {
        co_return refusal::no_house_bots;
    }
    if (challenged->id == challenger.player) co_return refusal::oneself;
    if (rated && challenged->is_guest()) co_return refusal::account_required;
    co_return challenged->id;
}

Answer<domain::Created> plan(Context& context, const Account& creator, const GameRequest& request) {
    const auto* level = std::get_if<Level>(&request.opponent);
    if (level != nullptr && *level == Level::master) co_return refusal::level_not_hosted;
    if (level != nullptr && request.terms.rated) co_return refusal::rated_computer;

    if (const auto objection = objection_to_terms(creator, request.terms)) co_return *objection;

    const bool goes_first = request.color ? request.color == Color::black : context.secrets.coin();
    const Seat seat = goes_first ? Seat::first : Seat::second;

    domain::Created created{.terms = request.terms, .created_at = context.scheduler.wall_time()};
    created.players[seat] = creator.id;

    if (level) {
        created.players[opposite(seat)] = PlayerId::computer;
        created.computer = {.level = *level,
                            .seed = context.secrets.random_number(),
                            .edition = ai::current_edition};
    } else if (const auto* name = std::get_if<std::string>(&request.opponent)) {
        const auto challenged =
            co_await find_challenged(context, request.viewer, *name, request.terms.rated);
        if (!challenged) co_return challenged.error();

        if (is_house_bot(*challenged)) {
            created.players[opposite(seat)] = *challenged;
        } else {
            created.invited = *challenged;
        }
    }
    co_return created;
}

/// Every rematch begins with one offer, so that is what is counted.
std::optional<Refusal> count_rematch(Context& context, const domain::Match& match, PlayerId player,
                                     const std::string& address) {
    if (!match.under_way) {
        auto refusal = context.rates.take(restart_rate, player);
        if (!refusal) refusal = context.rates.take(restart_rate_of_address, address);
        if (refusal) return for_aborts(*refusal);
    }
    return context.rates.take(new_game_rate, player);
}

domain::Command way_out(const domain::Match& match, PlayerId player) {
    if (!match.seat_of(player)) return domain::DeclineChallenge{};
    if (match.under_way || match.origin.is_binding()) return domain::Resign{};
    return domain::Abort{};
}

/// The game may move on meanwhile, as from an abort being right to a resignation.
Task<> leave(LiveGame& game, PlayerId player) {
    const domain::Actor actor{.player = player};
    while (!game.match().end) {
        const domain::Seq decided_at = game.match().seq;
        const auto left = co_await game.execute(actor, way_out(game.match(), player));
        if (left || game.match().seq == decided_at) break;
    }
}

Task<> leave_each(Context& context, std::vector<GameId> games, PlayerId player) {
    for (const GameId& game : games) {
        try {
            const auto live = co_await context.service<LiveGames>().open_fresh(game);
            if (live) co_await leave(*live, player);
        } catch (const DamagedData& damage) {
            context.background.report(damage.what());
        }
    }
}

}  // namespace

std::string address_of(const SocketSession& session) {
    if (!session.context.limits.enforced) return {};
    return session.context.secrets.hash_token("address/" + session.address());
}

Answer<GameId> create(Context& context, Account creator, std::string address, GameRequest request) {
    const auto key = accounts::command_key(context, creator.id, "create", request.key);
    if (!key) co_return key.error();

    const auto earlier = co_await accounts::answer_to_repeat(context, *key);
    if (earlier) co_return *earlier;

    const auto created = co_await plan(context, creator, request);
    if (!created) co_return created.error();

    const Seat own = created->players.first == creator.id ? Seat::first : Seat::second;
    const auto seated = created->computer ? std::nullopt : created->players[opposite(own)];
    const auto other = created->invited ? created->invited : seated;
    auto seat = seat_for(context, creator.id, other, request.terms, refusal::no_such_player);
    seat.most_challenges = context.limits.of(quota::challenges);
    seat.address = address;
    const sql::Precondition has_seat = [seat](Connection& db) {
        return sql::objection_to_seating(db, seat);
    };

    domain::BySeat<std::string> addresses;
    if (created->invited) addresses[own] = address;

    auto game = co_await open_game(context, *created, *key, has_seat, addresses);
    if (game && created->players[opposite(own)]) {
        const auto live = co_await context.service<LiveGames>().open(*game);
        if (live) live->prompt_computer();
    }
    co_return game;
}

Answer<> join(Context& context, Account player, LiveGame& game) {
    const domain::Match& match = game.match();
    if (match.status == domain::Status::waiting && !match.seat_of(player.id)) {
        if (const auto objection = objection_to_terms(player, match.terms)) co_return *objection;
    }

    // Only a game that waits is joined, and then its one player is its creator.
    const auto creator = match.sides[match.sides.first.player ? Seat::first : Seat::second].player;
    const auto seat =
        seat_for(context, player.id, creator, match.terms, worded(domain::Refusal::game_over));
    const sql::Precondition has_seat = [seat, id = game.id()](Connection& db) {
        const auto refusal = sql::objection_to_seating(db, seat);
        return refusal ? refusal : sql::objection_to_joining(db, id, *seat.other);
    };

    const domain::Actor actor{.player = player.id};
    const domain::Command command = domain::Join{};
    co_return co_await game.execute(actor, command, has_seat);
}

Answer<> ask_for_rematch(Context& context, LiveGame& game, domain::Actor actor, std::string address,
                         domain::Command command) {
    // The opponent's offer may have been made on another server.
    co_await game.refresh();

    // The game itself answers a stranger, and a request that comes too early or too late.
    const domain::Match& match = game.match();
    const auto seat = match.seat_of(actor.player);
    if (!seat || !match.is_full() || match.computer || match.origin.is_binding())
        co_return co_await game.execute(actor, command);

    const PlayerId opponent = *match.sides[opposite(*seat)].player;
    if (match.end && !match.rematch && match.offers.empty()) {
        const auto refusal = count_rematch(context, match, actor.player, address);
        if (refusal) co_return *refusal;
    }

    const bool agrees = match.offer(opposite(*seat), domain::OfferKind::rematch) != nullptr;
    const auto request =
        seat_for(context, actor.player, opponent, match.terms, refusal::no_such_player);
    const sql::Precondition has_seat = [=](Connection& db) -> std::optional<Refusal> {
        if (agrees && !request.is_slow && sql::has_moved_on(db, opponent)) {
            return refusal::opponent_busy;
        }
        return sql::objection_to_seating(db, request);
    };
    co_return co_await game.execute(actor, command, has_seat);
}

std::optional<Refusal> objection_to_terms(const Account& player, const domain::Terms& terms) {
    if (!domain::has_valid_time(terms)) return refusal::bad_clock;
    if (!traits_of(terms.opening).goes_with(terms.rule)) return refusal::bad_opening;
    if (terms.rated && player.is_guest()) return refusal::account_required;
    return std::nullopt;
}

sql::SeatRequest seat_for(const Context& context, PlayerId player, std::optional<PlayerId> other,
                          const domain::Terms& terms, const Refusal& if_gone) {
    const Quota& quota = terms.is_slow() ? quota::slow_games : quota::unfinished_games;
    const int most = is_house_bot(player) ? sql::SeatRequest::any : context.limits.of(quota);
    return {player, other, if_gone, most, terms.is_slow()};
}

Answer<GameId> open_game(Context& context, domain::Created created,
                         std::optional<accounts::CommandKey> key, sql::Precondition precondition,
                         domain::BySeat<std::string> addresses) {
    const GameId id = context.secrets.new_id();
    const sql::NewGame wanted{write_of_new(context, id, created), key, precondition, addresses};

    try {
        auto game = co_await context.service<LogStore>().create_game(wanted);
        if (game && *game == id) announce(context.bus, wanted.write);
        co_return game;
    } catch (const StoreUnavailable&) {
        // It may have been stored all the same. If not, those who look for it find nothing.
        announce(context.bus, wanted.write);
        throw;
    }
}

Task<> end_challenges_between(Context& context, PlayerId one, PlayerId other) {
    const auto received = co_await context.database.read(sql::challenges_from, other, one);
    const auto sent = co_await context.database.read(sql::challenges_from, one, other);
    co_await leave_each(context, received, one);
    co_await leave_each(context, sent, one);
}

Task<> end_stranded_challenges(Context& context, PlayerId player) {
    const auto stranded = co_await context.database.read(sql::stranded_challenges, player);
    co_await leave_each(context, stranded, player);
}

Task<> leave_games(Context& context, PlayerId player) {
    const auto games = co_await context.database.read(sql::unfinished_games, player);
    co_await leave_each(context, games.seated, player);
    co_await leave_each(context, games.invited, player);
}

}  // namespace sebaris::server::games
