#include "spoilers.hpp"

#include "sebaris/accounts/sql/admission.hpp"
#include "sebaris/domain/rating.hpp"
#include "sebaris/games/refusals.hpp"

#include "refusals.hpp"

namespace sebaris::server::lobby::sql {
namespace {

constexpr Millis penalty = std::chrono::minutes(5);
constexpr Rate player_spoils{"aborted games", 4, penalty};
constexpr Rate address_spoils{"aborted games from your address", 5, penalty};
/// Games that were spoilt side by side all count, up to two hours' worth.
constexpr Rate counted_spoils{"", 24, penalty};

/// The length of a game's log once each side has moved.
constexpr domain::Seq started_seq = 3;

std::string spoiler_key(PlayerId player) {
    return "spoiler/" + text_of(player);
}

/// An allowance that will be whole later than this has nothing left.
Instant spent_after(const Rate& rate, Instant now) {
    return now + ((rate.burst - 1) * rate.interval);
}

/// Zero or less if the allowance has something left.
Millis wait_for_allowance(Connection& db, const std::string& key, const Rate& rate, Instant now) {
    const auto whole = db.query("SELECT whole FROM attempts WHERE name = $1", key).one<Instant>();
    return whole.value_or(now) - spent_after(rate, now);
}

}  // namespace

std::optional<Refusal> objection_to_player(Connection& db, PlayerId player, int most_unstarted,
                                           Instant now) {
    const Millis wait = wait_for_allowance(db, spoiler_key(player), player_spoils, now);
    if (wait > Millis()) return for_aborts(player_spoils.exceeded(wait));

    constexpr Sql unstarted = R"(
        SELECT count(*) FROM seats JOIN games ON number = game JOIN players p ON p.id = player
        WHERE player = $1 AND unfinished = 1 AND address IS NOT NULL AND status = 'playing'
            AND seq < $2 AND bot = 0 AND slow = 0)";
    if (db.query(unstarted, player, started_seq).number() < most_unstarted) return std::nullopt;
    return refusal::too_many_unstarted;
}

std::optional<Refusal> objection_to_address(Connection& db, const std::string& address,
                                            Instant now) {
    Millis wait = wait_for_allowance(db, address, address_spoils, now);
    if (wait <= Millis()) return std::nullopt;

    // When a class begins, its aborts come before any of its games has been played to the end.
    constexpr Sql being_played = R"(
        SELECT count(*) FROM seats own
            JOIN seats other ON other.game = own.game AND other.address <> own.address
            JOIN games ON number = own.game
        WHERE own.address = $1 AND seq >= $2 AND changed > $3)";
    wait -= penalty * db.query(being_played, address, started_seq, now - penalty).number();

    if (wait <= Millis()) return std::nullopt;
    return for_aborts(address_spoils.exceeded(wait));
}

std::set<std::string> confined_addresses(Connection& db, Instant now) {
    constexpr Sql suspects =
        "SELECT name FROM attempts WHERE whole > $1 AND name IN (SELECT address FROM seeks)";

    std::set<std::string> confined;
    for (std::string& address :
         db.query(suspects, spent_after(address_spoils, now)).all<std::string>()) {
        if (objection_to_address(db, address, now)) confined.insert(std::move(address));
    }
    return confined;
}

void count_if_spoilt(Connection& db, const games::GameEnded& ended) {
    const domain::Match& match = ended.ending.match;
    if (!match.is_full() || match.invited) return;

    constexpr Sql from_lobby = R"(SELECT address FROM games JOIN seats ON game = number
                                  WHERE id = $1 AND address IS NOT NULL ORDER BY seat)";
    const auto found = db.query(from_lobby, ended.game).all<std::string>();
    if (found.size() < 2) return;

    // A game that is resigned after a stone each spoils nothing, but makes up for nothing either.
    const bool was_played = match.game.board().stone_count() >= domain::stones_of_full_game;
    const domain::BySeat<std::string> addresses{found.front(), found.back()};

    // In order, so that two games that end together do not wait for each other's rows.
    std::set<std::string> keys;
    for (const Seat seat : domain::both_seats) {
        if (!was_played && ended.ending.spoiler != seat) continue;

        keys.insert(spoiler_key(*match.sides[seat].player));
        if (addresses.first != addresses.second) keys.insert(addresses[seat]);
    }

    for (const std::string& key : keys) {
        if (was_played) {
            accounts::sql::return_attempt(db, key, counted_spoils);
        } else {
            accounts::sql::take_attempt(db, key, counted_spoils, match.charged_until);
        }
    }
}

}  // namespace sebaris::server::lobby::sql
