#include "sebaris/lobby/seeks.hpp"

#include "sebaris/accounts/refusals.hpp"
#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/games/protocol_gate.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/seating.hpp"
#include "sebaris/lobby/sql.hpp"
#include "sebaris/points/sql/ratings.hpp"

#include "refusals.hpp"
#include "spoilers.hpp"

namespace sebaris::server::lobby {
namespace {

/// Pairing compares every two of these that have the same terms.
constexpr int seeks_per_pass = 2'000;

std::vector<domain::Pair> pairs_among(const sql::Candidates& candidates, Instant now) {
    return domain::pair_up(candidates.seeks, now, [&](PlayerId one, PlayerId other) {
        return candidates.are_kept_apart(one, other);
    });
}

std::optional<sql::ListedSeek> find_seek_seen(Connection& db, const domain::SeekId& id,
                                              const accounts::Viewer& viewer) {
    auto listed = sql::find_seek(db, id);
    if (listed && listed->pupil && !accounts::sql::is_seen_by(db, listed->seek.player, viewer)) {
        listed.reset();
    }
    return listed;
}

}  // namespace

Answer<domain::SeekId> Seeks::add(Account seeker, std::string address, domain::Terms terms,
                                  std::optional<std::string> key) {
    const auto stored_key = accounts::command_key(context_, seeker.id, "seek", key);
    if (!stored_key) co_return stored_key.error();

    auto id = co_await accounts::answer_to_repeat(context_, *stored_key);
    if (id) co_return *id;

    if (const auto objection = games::objection_to_terms(seeker, terms)) co_return *objection;

    // Pairing takes all of a player's seeks but the slow ones, so only those can add more than one
    // game to what is counted here.
    const auto seat =
        games::seat_for(context_, seeker.id, std::nullopt, terms, refusal::no_such_seek);
    const games::sql::Precondition admit = admitting(seat);
    const Manner reading{.kind = JobKind::read};
    const auto no_seat = co_await context_.database.perform(reading, admit);
    if (no_seat) co_return *no_seat;

    const auto rating =
        co_await context_.database.read(points::sql::read_rating, seeker.id, terms.rule);
    const domain::Seek seek{.id = context_.secrets.new_id(),
                            .player = seeker.id,
                            .terms = terms,
                            .rating = rating.rounded(),
                            .since = context_.database.game_time(),
                            .address = address};

    id = co_await context_.database.write(sql::add_seek, seek, *stored_key,
                                          context_.limits.of(open_seeks));
    if (!id) co_return refusal::too_many_seeks;

    context_.bus.publish({}, notice::ListsChanged{});
    context_.background.start(pair_up());
    co_return *id;
}

Task<> Seeks::withdraw(PlayerId player, std::optional<domain::SeekId> id,
                       std::optional<domain::Terms> terms) {
    const bool any = co_await context_.database.write(sql::withdraw_seeks, player, id, terms);
    if (any) context_.bus.publish({}, notice::ListsChanged{});
}

Answer<GameId> Seeks::accept(Identity asker, std::string address, domain::SeekId id, int protocol) {
    const Account& player = asker.account;
    const auto viewer = accounts::Viewer::of(asker);

    // The seek's id serves as a key, so that accepting it again gives the same game.
    const auto key = accounts::command_key(context_, player.id, "accept", id);
    if (!key) co_return refusal::no_such_seek;

    const auto game = co_await accounts::answer_to_repeat(context_, *key);
    if (game) co_return *game;

    const auto listed = co_await context_.database.read(find_seek_seen, id, viewer);
    if (!listed) co_return refusal::no_such_seek;
    const domain::Seek& seek = listed->seek;
    if (seek.player == player.id) co_return refusal::oneself;
    if (!context_.service<games::ProtocolGate>().admits(protocol, seek.terms)) {
        co_return refusal::client_outdated;
    }

    if (const auto objection = games::objection_to_terms(player, seek.terms)) co_return *objection;

    const auto seat =
        games::seat_for(context_, player.id, seek.player, seek.terms, refusal::no_such_seek);
    const games::sql::Precondition check =
        [admit = admitting(seat), address, other = seek.address,
         now = context_.database.game_time()](Connection& db) -> std::optional<Refusal> {
        if (const auto refusal = admit(db)) return refusal;
        if (address == other) return std::nullopt;

        if (sql::objection_to_address(db, other, now)) return refusal::no_such_seek;
        return sql::objection_to_address(db, address, now);
    };

    const domain::BySeat<domain::Seek> seeks{
        seek, {.player = player.id, .terms = seek.terms, .address = address}};
    co_return co_await begin_game(seeks, check, *key);
}

Task<> Seeks::pair_up() {
    // A pass that has yet to begin will see whatever prompted this one.
    if (std::exchange(pass_is_queued_, true)) co_return;
    const auto turn = co_await passes_.lock();
    pass_is_queued_ = false;

    const Instant now = context_.database.game_time();
    const auto candidates =
        co_await context_.database.read(sql::candidates_for_pairing, seeks_per_pass, now);
    const auto pairs = pairs_among(candidates, context_.database.game_time());
    for (const domain::Pair& pair : pairs) {
        const games::sql::SeatRequest seat{pair.older.player, pair.newer.player,
                                           refusal::no_such_seek};
        const games::sql::Precondition check = [seat](Connection& db) {
            return games::sql::objection_to_seating(db, seat);
        };
        const domain::BySeat<domain::Seek> seeks{pair.older, pair.newer};
        std::ignore = co_await begin_game(seeks, check, std::nullopt);
    }
}

Task<> Seeks::expire() {
    const Instant made_by = context_.database.game_time() - context_.limits.waits.slow_offer;
    const bool any = co_await context_.database.write(sql::expire_slow_seeks, made_by);
    if (any) context_.bus.publish({}, notice::ListsChanged{});
}

games::sql::Precondition Seeks::admitting(const games::sql::SeatRequest& seat) const {
    return [seat, is_limited = context_.limits.enforced, most = context_.limits.of(unstarted_games),
            now = context_.database.game_time()](Connection& db) {
        const auto refusal = games::sql::objection_to_seating(db, seat);
        return refusal || !is_limited ? refusal
                                      : sql::objection_to_player(db, seat.asker, most, now);
    };
}

Answer<GameId> Seeks::begin_game(domain::BySeat<domain::Seek> seeks, games::sql::Precondition check,
                                 std::optional<accounts::CommandKey> key) {
    if (context_.secrets.coin()) std::swap(seeks.first, seeks.second);

    const domain::BySeat<PlayerId> players{seeks.first.player, seeks.second.player};
    std::vector ids{seeks.first.id, seeks.second.id};
    std::erase(ids, "");

    const auto take_seeks = [ids, players,
                             check = std::move(check)](Connection& db) -> std::optional<Refusal> {
        if (const auto refusal = check(db)) return refusal;
        if (!sql::take_seeks(db, ids, players)) return refusal::no_such_seek;
        return std::nullopt;
    };
    const domain::Created created{.terms = seeks.first.terms,
                                  .players = {players.first, players.second},
                                  .created_at = context_.scheduler.wall_time()};
    return games::open_game(context_, created, std::move(key), take_seeks,
                            {seeks.first.address, seeks.second.address});
}

}  // namespace sebaris::server::lobby
