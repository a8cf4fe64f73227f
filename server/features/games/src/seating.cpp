#include "sebaris/games/seating.hpp"

#include <algorithm>

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/blocks.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/ai/computer.hpp"
#include "sebaris/games/live_games.hpp"
#include "sebaris/games/log_store.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/sql/lists.hpp"

#include "writing.hpp"

namespace sebaris::server::games {
namespace {

Task<bool> kept_apart(Context& context, PlayerId one, PlayerId other) {
    return context.database.read(accounts::sql::are_kept_apart, one, other);
}

Answer<PlayerId> find_challenged(Context& context, const Account& challenger, std::string name,
                                 bool rated) {
    const auto challenged = co_await context.database.read(accounts::sql::find_account_named, name);
    if (!challenged || challenged->banned) co_return refusal::no_such_player;
    if (challenged->id == challenger.id) co_return refusal::oneself;
    if (rated && challenged->is_guest()) co_return refusal::account_required;

    const bool blocked = co_await kept_apart(context, challenger.id, challenged->id);
    if (blocked) co_return refusal::blocked;

    const auto games = co_await context.database.read(sql::unfinished_games, challenged->id);
    if (std::ssize(games.invited) >= context.limits.of(quota::challenges))
        co_return refusal::too_many_challenges;
    co_return challenged->id;
}

Answer<domain::Created> plan(Context& context, const Account& creator, const GameRequest& request) {
    const auto* level = std::get_if<Level>(&request.opponent);
    if (level != nullptr && *level == Level::master) co_return refusal::level_not_hosted;
    if (level != nullptr && request.terms.rated) co_return refusal::rated_computer;

    const auto objection = co_await objection_to_game(context, creator, request.terms);
    if (objection) co_return *objection;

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
            co_await find_challenged(context, creator, *name, request.terms.rated);
        if (!challenged) co_return challenged.error();
        created.invited = *challenged;
    }
    co_return created;
}

Task<bool> plays_a_later_game(Context& context, PlayerId player, GameId game) {
    const auto latest = co_await context.database.read(sql::games_of, player, std::nullopt, 1);
    if (latest.games.empty() || latest.games.front() == game) co_return false;

    const auto unfinished = co_await context.database.read(sql::unfinished_games, player);
    co_return std::ranges::count(unfinished.seated, latest.games.front()) > 0;
}

domain::Command way_out(const domain::Match& match, PlayerId player) {
    if (!match.seat_of(player)) return domain::DeclineChallenge{};
    if (match.under_way) return domain::Resign{};
    return domain::Abort{};
}

}  // namespace

Answer<GameId> create(Context& context, Account creator, GameRequest request) {
    const auto key = accounts::command_key(context, creator.id, "create", request.key);
    if (!key) co_return key.error();

    auto game = co_await accounts::answer_to_repeat(context, *key);
    if (game) co_return *game;

    const auto created = co_await plan(context, creator, request);
    if (!created) co_return created.error();

    game = co_await open_game(context, *created, *key, nullptr);
    if (created->computer) {
        const auto live = co_await context.service<LiveGames>().open(*game);
        if (live) live->prompt_computer();
    }
    co_return *game;
}

Answer<> join(Context& context, Account player, LiveGame& game) {
    const domain::Match& match = game.match();
    if (match.status == domain::Status::waiting && !match.seat_of(player.id)) {
        const PlayerId creator =
            *match.sides[match.sides.first.player ? Seat::first : Seat::second].player;

        const auto objection = co_await objection_to_game(context, player, match.terms);
        if (objection) co_return *objection;
        const bool blocked = co_await kept_apart(context, creator, player.id);
        if (blocked) co_return refusal::blocked;
    }

    const domain::Actor actor{.player = player.id};
    const domain::Command command = domain::Join{};
    co_return co_await game.execute(actor, command);
}

Task<std::optional<Refusal>> objection_to_game(Context& context, Account player,
                                               domain::Terms terms) {
    if (terms.clock && !domain::is_valid(*terms.clock)) co_return refusal::bad_clock;
    if (!traits_of(terms.opening).goes_with(terms.rule)) co_return refusal::bad_opening;
    if (terms.rated && player.is_guest()) co_return refusal::account_required;

    const auto games = co_await context.database.read(sql::unfinished_games, player.id);
    if (std::ssize(games.seated) >= context.limits.of(quota::unfinished_games)) {
        co_return refusal::too_many_games;
    }
    co_return std::nullopt;
}

Task<std::optional<Refusal>> objection_to_rematch(Context& context, Account player,
                                                  const LiveGame& game) {
    // The game itself answers a stranger, a repeat and a request that comes too early.
    const domain::Match& match = game.match();
    const auto seat = match.seat_of(player.id);
    if (!seat || !match.end || !match.is_full() || match.computer || match.rematch) {
        co_return std::nullopt;
    }

    const PlayerId opponent = *match.sides[opposite(*seat)].player;
    const auto account = co_await context.database.read(accounts::sql::find_account, opponent);
    if (!account || account->banned) co_return refusal::no_such_player;

    const bool blocked = co_await kept_apart(context, player.id, opponent);
    if (blocked) co_return refusal::blocked;

    // A bot plays many games at once; a person who tired of waiting does not want a second one.
    if (match.offer(opposite(*seat), domain::OfferKind::rematch) != nullptr && !account->bot) {
        const bool moved_on = co_await plays_a_later_game(context, opponent, game.id());
        if (moved_on && !match.rematch) co_return refusal::opponent_moved_on;
    }
    co_return co_await objection_to_game(context, player, match.terms);
}

Task<std::optional<GameId>> open_game(Context& context, domain::Created created,
                                      std::optional<accounts::CommandKey> key,
                                      sql::Precondition precondition) {
    const GameId id = context.secrets.new_id();
    const sql::NewGame wanted{write_of_new(context, id, created), key, precondition};

    std::optional<GameId> game;
    try {
        game = co_await context.service<LogStore>().create_game(wanted);
    } catch (const StoreUnavailable&) {
        // It may have been stored all the same. If not, those who look for it find nothing.
        announce(context.bus, wanted.write);
        throw;
    }

    if (game == id) announce(context.bus, wanted.write);
    co_return game;
}

Task<> leave_games(Context& context, PlayerId player) {
    auto games = co_await context.database.read(sql::unfinished_games, player);
    games.seated.insert(games.seated.end(), games.invited.begin(), games.invited.end());

    const domain::Actor actor{.player = player};
    for (const GameId& game : games.seated) {
        try {
            const auto live = co_await context.service<LiveGames>().open_fresh(game);
            if (!live) continue;
            std::ignore = co_await live->execute(actor, way_out(live->match(), player));
        } catch (const DamagedData& damage) {
            context.background.report(damage.what());
        }
    }
}

}  // namespace sebaris::server::games
