#include "sebaris/app/host.hpp"

#include <algorithm>

#include "sebaris/ai/computer.hpp"

#include "command_key.hpp"
#include "game_write.hpp"

namespace sebaris::app {

Answer<GameId> Host::create(Account creator, GameRequest request) {
    const auto key = command_key(context_, creator.id, "create", request.key);
    if (!key) co_return key.error();

    auto game = co_await first_answer(context_, *key);
    if (game) co_return *game;

    const auto created = co_await plan(creator, request);
    if (!created) co_return created.error();

    const std::vector<domain::SeekId> no_seeks;
    game = co_await open_game(*created, *key, no_seeks);
    if (created->computer) {
        const auto table = co_await tables_.open(*game);
        table->prompt_computer();
    }
    co_return *game;
}

Answer<domain::Created> Host::plan(const Account& creator, const GameRequest& request) {
    const auto* level = std::get_if<Level>(&request.opponent);
    if (level != nullptr && *level == Level::master) co_return Refusal::level_not_hosted;
    if (level != nullptr && request.terms.rated) co_return Refusal::rated_computer;

    const auto objection = co_await objection_to(creator, request.terms);
    if (objection) co_return *objection;

    const bool goes_first = request.color ? request.color == Color::black : context_.secrets.coin();
    const Seat seat = goes_first ? Seat::first : Seat::second;

    domain::Created created{.terms = request.terms, .created_at = context_.scheduler.wall_time()};
    created.players[seat] = creator.id;

    if (level) {
        created.players[opposite(seat)] = PlayerId::computer;
        created.computer = {.level = *level,
                            .seed = context_.secrets.random_number(),
                            .edition = ai::current_edition};
    } else if (const auto* name = std::get_if<std::string>(&request.opponent)) {
        const auto challenged = co_await find_challenged(creator, *name, request.terms.rated);
        if (!challenged) co_return challenged.error();
        created.invited = *challenged;
    }
    co_return created;
}

Answer<PlayerId> Host::find_challenged(const Account& challenger, std::string name, bool rated) {
    const auto challenged = co_await context_.store.accounts().find_account_named(name);
    if (!challenged || challenged->banned) co_return Refusal::no_such_player;
    if (challenged->id == challenger.id) co_return Refusal::oneself;
    if (rated && challenged->is_guest()) co_return Refusal::account_required;

    const bool blocked = co_await kept_apart(challenger.id, challenged->id);
    if (blocked) co_return Refusal::blocked;

    const auto games = co_await context_.store.games().unfinished_games(challenged->id);
    if (std::ssize(games.invited) >= context_.limits.challenges)
        co_return Refusal::too_many_challenges;
    co_return challenged->id;
}

Answer<> Host::join(Account player, GameId game) {
    const auto table = co_await tables_.open_fresh(game);
    if (!table) co_return Refusal::no_such_game;

    const domain::Match& match = table->match();
    if (match.status == domain::Status::waiting && !match.seat_of(player.id)) {
        const PlayerId creator =
            *match.sides[match.sides.first.player ? Seat::first : Seat::second].player;

        const auto objection = co_await objection_to(player, match.terms);
        if (objection) co_return *objection;
        const bool blocked = co_await kept_apart(creator, player.id);
        if (blocked) co_return Refusal::blocked;
    }

    const domain::Actor actor{.player = player.id};
    const domain::Command command = domain::Join{};
    co_return co_await table->execute(actor, command);
}

Task<std::optional<Refusal>> Host::objection_to(Account player, domain::Terms terms) {
    if (terms.clock && !domain::is_valid(*terms.clock)) co_return Refusal::bad_clock;
    if (terms.rated && player.is_guest()) co_return Refusal::account_required;

    const auto games = co_await context_.store.games().unfinished_games(player.id);
    if (std::ssize(games.seated) >= context_.limits.unfinished_games) {
        co_return Refusal::too_many_games;
    }
    co_return std::nullopt;
}

Task<std::optional<Refusal>> Host::objection_to_rematch(Account player, const Table& table) {
    // The game itself answers a stranger, a repeat and a request that comes too early.
    const domain::Match& match = table.match();
    const auto seat = match.seat_of(player.id);
    if (!seat || !match.end || !match.is_full() || match.computer || match.rematch) {
        co_return std::nullopt;
    }

    const PlayerId opponent = *match.sides[opposite(*seat)].player;
    const auto account = co_await context_.store.accounts().find_account(opponent);
    if (!account || account->banned) co_return Refusal::no_such_player;

    const bool blocked = co_await kept_apart(player.id, opponent);
    if (blocked) co_return Refusal::blocked;

    // A bot plays many games at once; a person who tired of waiting does not want a second one.
    if (match.offer(opposite(*seat), domain::OfferKind::rematch) != nullptr && !account->bot) {
        const bool moved_on = co_await plays_a_later_game(opponent, table.id());
        if (moved_on && !match.rematch) co_return Refusal::opponent_moved_on;
    }
    co_return co_await objection_to(player, match.terms);
}

Task<bool> Host::plays_a_later_game(PlayerId player, GameId game) {
    const auto latest = co_await context_.store.games().games_of(player, std::nullopt, 1);
    if (latest.games.empty() || latest.games.front() == game) co_return false;

    const auto unfinished = co_await context_.store.games().unfinished_games(player);
    co_return std::ranges::count(unfinished.seated, latest.games.front()) > 0;
}

Task<bool> Host::kept_apart(PlayerId one, PlayerId other) {
    auto blockers = co_await context_.store.accounts().blockers_of(one);
    if (std::ranges::find(blockers, other) != blockers.end()) co_return true;

    blockers = co_await context_.store.accounts().blockers_of(other);
    co_return std::ranges::find(blockers, one) != blockers.end();
}

Task<std::optional<GameId>> Host::open_game(domain::Created created, std::optional<CommandKey> key,
                                            std::vector<domain::SeekId> seeks) {
    const GameId id = context_.secrets.new_id();
    if (key) key->answer = id;

    const NewGame wanted{.write = write_of_new(context_, id, created), .key = key, .seeks = seeks};
    std::optional<GameId> game;
    try {
        game = co_await context_.store.games().create_game(wanted);
    } catch (const StoreUnavailable&) {
        // It may have been stored all the same. If not, those who look for it find nothing.
        announce(context_.bus, wanted.write);
        throw;
    }

    if (game == id) announce(context_.bus, wanted.write);
    co_return game;
}

}  // namespace sebaris::app
