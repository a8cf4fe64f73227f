#include "sebaris/lobby/sql.hpp"

#include <algorithm>

#include "sebaris/accounts/events.hpp"
#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/accounts/sql/ties.hpp"
#include "sebaris/core/sql/pruning.hpp"
#include "sebaris/points/sql/ratings.hpp"

#include "spoilers.hpp"

namespace sebaris::server::lobby::sql {
namespace {

using accounts::sql::CommandKey;
using accounts::sql::hold_player;
using domain::Seek;
using domain::SeekId;

constexpr const char* select_seek = R"(
    SELECT s.id, s.player, s.rule, s.opening, s.initial_s, s.increment_s, s.rated, s.rating,
           s.since, s.address, s.days, p.name, p.password_hash = '', p.bot, p.pupil
    FROM seeks s JOIN players p ON p.id = s.player)";

/// The oldest first, by number: the times come from several servers, whose clocks differ a little.
/// Pupils' are among them if $2 is 1.
constexpr Sql in_turns(select_seek, R"(
    WHERE s.number IN (
        SELECT number
        FROM (SELECT number, since, address,
                     row_number() OVER (PARTITION BY player ORDER BY since DESC, number DESC) AS nth
              FROM seeks JOIN players seeker ON seeker.id = player WHERE pupil <= $2) ranked
        ORDER BY row_number() OVER (PARTITION BY address ORDER BY nth, since DESC, number DESC),
                 since DESC, number DESC
        LIMIT $1)
    ORDER BY s.number)");

Seek seek_in(Row& row) {
    Seek seek;
    std::optional<int> initial_s;
    std::optional<int> increment_s;
    row.read(seek.id, seek.player, seek.terms.rule, seek.terms.opening, initial_s, increment_s,
             seek.terms.rated, seek.rating, seek.since, seek.address, seek.terms.days);

    if (initial_s && increment_s) {
        seek.terms.clock = {std::chrono::seconds(*initial_s), std::chrono::seconds(*increment_s)};
    }
    return seek;
}

ListedSeek listed_seek_in(Row& row) {
    ListedSeek listed{.seek = seek_in(row)};
    row.read(listed.name, listed.guest, listed.bot, listed.pupil);
    return listed;
}

void complete(Connection& db, ListedSeek& listed) {
    const Seek& seek = listed.seek;
    listed.provisional =
        points::sql::read_rating(db, seek.player, seek.terms.rule).is_provisional();
}

std::vector<ListedSeek> ready_to_list(Connection& db, std::vector<ListedSeek> seeks, Instant now) {
    const auto confined = confined_addresses(db, now);
    std::erase_if(seeks,
                  [&](const ListedSeek& each) { return confined.contains(each.seek.address); });

    for (ListedSeek& listed : seeks) {
        complete(db, listed);
    }
    return seeks;
}

std::vector<Seek> seeks_of(Connection& db, PlayerId player) {
    return db.query({select_seek, "WHERE s.player = $1"}, player).all(seek_in);
}

void insert_seek(Connection& db, const Seek& seek) {
    const auto& [rule, opening, clock, rated, days] = seek.terms;
    db.execute(R"(INSERT INTO seeks
                      (id, player, rule, opening, initial_s, increment_s, rated, rating, since,
                       address, days)
                  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11))",
               seek.id, seek.player, rule, opening, clock ? clock->initial.count() : Value(),
               clock ? clock->increment.count() : Value(), rated, seek.rating, seek.since,
               seek.address, days);
}

void delete_seek(Connection& db, const Seek& seek) {
    db.execute("DELETE FROM seeks WHERE id = $1", seek.id);
    accounts::sql::forget_answer(db, seek.player, seek.id);
}

/// Those that need their owner to be there and free: all but the slow ones.
void delete_live_seeks(Connection& db, PlayerId player) {
    for (const Seek& seek : seeks_of(db, player)) {
        if (!seek.terms.is_slow()) delete_seek(db, seek);
    }
}

template <typename Event>
void withdraw_on(Connection& db, const Event& event) {
    for (const Seek& seek : seeks_of(db, event.player)) {
        delete_seek(db, seek);
    }
}

/// A person plays one timed game at a time, unless they ask for another while they play.
void withdraw_timed_seeks(Connection& db, const games::GameBegun& begun) {
    if (!begun.write.timed) return;

    constexpr Sql timed(select_seek,
                        "WHERE s.player = $1 AND s.initial_s IS NOT NULL AND p.bot = 0");
    for (const Seat seat : domain::both_seats) {
        for (const Seek& seek : db.query(timed, begun.write.players[seat]).all(seek_in)) {
            delete_seek(db, seek);
        }
    }
}

/// Runs after the accounts' hook, which marks the server's players as away.
void withdraw_for_the_absent(Connection& db, const NodeGone& /*gone*/) {
    constexpr Sql absent_seekers = R"(
        SELECT DISTINCT player FROM seeks s
        WHERE days = 0
          AND NOT EXISTS (SELECT 1 FROM presence WHERE player = s.player AND away_since IS NULL)
        ORDER BY player)";

    for (const PlayerId player : db.query(absent_seekers).all<PlayerId>()) {
        hold_player(db, player);
        delete_live_seeks(db, player);
    }
}

void count_seeks(Connection& db, Counting& counting) {
    counting.page.gauge("sebaris_seeks", "Open seeks.",
                        db.query("SELECT count(*) FROM seeks").number());
}

}  // namespace

std::optional<SeekId> add_seek(Connection& db, const Seek& seek,
                               const std::optional<CommandKey>& key, int max_seeks) {
    if (!hold_player(db, seek.player)) return std::nullopt;
    if (auto first = accounts::sql::first_answer(db, key)) return first;

    const std::vector<Seek> open = seeks_of(db, seek.player);
    if (const auto same = std::ranges::find(open, seek.terms, &Seek::terms); same != open.end()) {
        accounts::sql::remember_answer(db, key, same->id);
        return same->id;
    }
    const auto is_slow = [](const Seek& each) { return each.terms.is_slow(); };
    if (std::ranges::count(open, is_slow(seek), is_slow) >= max_seeks) return std::nullopt;

    insert_seek(db, seek);
    accounts::sql::remember_answer(db, key, seek.id);
    return seek.id;
}

bool withdraw_seeks(Connection& db, PlayerId player, const std::optional<SeekId>& id,
                    const std::optional<domain::Terms>& terms) {
    // Most players who leave have no seek, and need not be held.
    if (seeks_of(db, player).empty()) return false;
    hold_player(db, player);

    bool withdrew = false;
    for (const Seek& seek : seeks_of(db, player)) {
        if ((id && seek.id != *id) || (terms && seek.terms != *terms)) continue;
        if (!id && !terms && seek.terms.is_slow()) continue;
        delete_seek(db, seek);
        withdrew = true;
    }
    return withdrew;
}

bool take_seeks(Connection& db, std::span<const SeekId> seeks, domain::BySeat<PlayerId> players) {
    bool is_slow = false;
    for (const SeekId& id : seeks) {
        const auto days = db.query("SELECT days FROM seeks WHERE id = $1", id).one<int>();
        if (!days) return false;
        is_slow = days != 0;
    }

    for (const SeekId& id : seeks) {
        db.execute("DELETE FROM seeks WHERE id = $1", id);
    }
    if (!is_slow) {
        delete_live_seeks(db, players.first);
        delete_live_seeks(db, players.second);
    }
    return true;
}

std::vector<ListedSeek> open_seeks(Connection& db, int limit, Instant now) {
    return ready_to_list(db, db.query(in_turns, limit, false).all(listed_seek_in), now);
}

std::vector<ListedSeek> seeks_in_circle(Connection& db, accounts::CircleId circle, int limit,
                                        Instant now) {
    constexpr Sql sql(select_seek, R"(
        WHERE s.player IN (SELECT player FROM insiders WHERE circle = $1)
        ORDER BY s.number LIMIT $2)");
    return ready_to_list(db, db.query(sql, circle, limit).all(listed_seek_in), now);
}

std::optional<ListedSeek> find_seek(Connection& db, const SeekId& id) {
    auto listed = db.query({select_seek, "WHERE s.id = $1"}, id).one(listed_seek_in);
    if (listed) complete(db, *listed);
    return listed;
}

std::vector<ListedSeek> own_seeks(Connection& db, PlayerId player) {
    auto seeks = db.query({select_seek, "WHERE s.player = $1 ORDER BY s.number"}, player)
                     .all(listed_seek_in);
    for (ListedSeek& listed : seeks) {
        complete(db, listed);
    }
    return seeks;
}

bool expire_slow_seeks(Connection& db, Instant made_by) {
    constexpr Sql old(select_seek, "WHERE s.since < $1 AND s.days > 0 ORDER BY s.player LIMIT $2");

    const auto seeks = db.query(old, made_by, Pruning::at_once).all(seek_in);
    for (const Seek& seek : seeks) {
        hold_player(db, seek.player);
        delete_seek(db, seek);
    }
    return !seeks.empty();
}

Candidates candidates_for_pairing(Connection& db, int limit, Instant now) {
    Candidates found{.seeks = db.query(in_turns, limit, true).all(seek_in)};
    if (found.seeks.size() < 2) return found;

    const auto confined = confined_addresses(db, now);
    for (Seek& seek : found.seeks) {
        seek.is_confined = confined.contains(seek.address);
    }

    constexpr Sql between_seekers = R"(
        SELECT blocker, blocked FROM (SELECT DISTINCT player FROM seeks) s
            JOIN blocks ON blocker = s.player
        WHERE EXISTS (SELECT 1 FROM seeks WHERE player = blocked))";
    db.query(between_seekers).each([&](Row& row) {
        const auto blocker = row.next<PlayerId>();
        found.blocks.emplace(blocker, row.next<PlayerId>());
    });

    constexpr Sql within_walls = R"(
        SELECT DISTINCT player FROM seeks JOIN players p ON p.id = player
        WHERE pupil = 1 OR role <> 'player')";
    const auto seekers = db.query(within_walls).all<PlayerId>();
    if (!seekers.empty()) found.ties = accounts::sql::ties_of_each(db, seekers);
    return found;
}

bool Candidates::are_kept_apart(PlayerId one, PlayerId other) const {
    const accounts::Ties outsider;
    const auto ties_of = [&](PlayerId player) -> const accounts::Ties& {
        const auto found = ties.find(player);
        return found == ties.end() ? outsider : found->second;
    };
    return blocks.contains({one, other}) || blocks.contains({other, one}) ||
           !may_meet(ties_of(one), ties_of(other));
}

void add_hooks(Hooks& hooks) {
    hooks.add(withdraw_on<accounts::AccountErased>);
    hooks.add(withdraw_on<accounts::Banned>);
    hooks.add(withdraw_timed_seeks);
    hooks.add(withdraw_for_the_absent);
    hooks.add(count_if_spoilt);
    hooks.add(count_seeks);
}

}  // namespace sebaris::server::lobby::sql
