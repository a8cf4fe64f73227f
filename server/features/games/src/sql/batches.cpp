#include "batches.hpp"

#include "sebaris/games/events.hpp"

#include "rows.hpp"

namespace sebaris::server::games::sql {
namespace {

/// An event goes in only where the update matched, so the loser of a race leaves nothing. A locked
/// game is skipped, so a batch waits for nobody and cannot be in a deadlock.
constexpr Sql append_steps = R"(
    WITH free AS MATERIALIZED (
        SELECT g.number, step.*
        FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bytea[])
                 WITH ORDINALITY AS step (id, expected, deadline, decided, body, place),
             LATERAL (SELECT number FROM games WHERE id = step.id AND seq = step.expected
                      FOR NO KEY UPDATE SKIP LOCKED) g
        WHERE step.decided >= (SELECT instant - $6 FROM game_time)),
    moved AS (
        UPDATE games g
        SET seq = free.expected + 1, deadline = free.deadline,
            changed = greatest(g.changed, free.decided)
        FROM free WHERE g.number = free.number AND g.seq = free.expected
        RETURNING g.number, g.seq, free.body, free.place),
    logged AS (INSERT INTO events (game, seq, body) SELECT number, seq, body FROM moved)
    SELECT place FROM moved)";

std::vector<Stored> write_steps(Connection& db, std::span<const Step> steps) {
    Array games;
    Array expected;
    Array deadlines;
    Array decided;
    Array events;
    for (const Step& step : steps) {
        games.add(step.game);
        expected.add(step.expected);
        deadlines.add(step.deadline);
        decided.add(step.decided);
        events.add(Blob{step.event});
    }

    std::vector<Stored> stored(steps.size(), Stored::no);
    db.query(append_steps, &games, &expected, &deadlines, &decided, &events,
             Millis(event_staleness).count())
        .each([&](Row& row) { stored.at(row.next<std::size_t>() - 1) = Stored::yes; });
    return stored;
}

/// A batch costs far more than a move in it. So all servers together send no more batches than one
/// would, and a move costs much the same however many there are.
Millis pace_of(const Database& database) {
    constexpr Millis for_each_node{4};
    constexpr Millis slowest{32};
    return std::min(database.timekeeper().nodes() * for_each_node, slowest);
}

/// A row for each event, or one with none, and each with its game's card. `OFFSET 0` keeps each
/// part a look-up by key, even in a plan that was made while the tables were empty.
constexpr Sql select_tails = R"(
    SELECT tail.place, e.body, asked.name, coalesce(asked.pupil, 0), s0.*, s1.*, g.award
    FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS tail (id, after, place)
        CROSS JOIN LATERAL (SELECT number, invited, award FROM games WHERE id = tail.id OFFSET 0) g
        LEFT JOIN LATERAL (SELECT name, pupil FROM players WHERE id = g.invited OFFSET 0) asked ON true
        LEFT JOIN LATERAL (
            SELECT player, p.name, p.bot, p.pupil, p.created_at, rating, provisional, rating_change
            FROM seats,
                LATERAL (SELECT name, bot, pupil, created_at FROM players
                         WHERE id = player OFFSET 0) p
            WHERE game = g.number AND seat = 0 OFFSET 0) s0 ON true
        LEFT JOIN LATERAL (
            SELECT player, p.name, p.bot, p.pupil, p.created_at, rating, provisional, rating_change
            FROM seats,
                LATERAL (SELECT name, bot, pupil, created_at FROM players
                         WHERE id = player OFFSET 0) p
            WHERE game = g.number AND seat = 1 OFFSET 0) s1 ON true
        LEFT JOIN LATERAL (
            SELECT seq, body FROM events WHERE game = g.number AND seq > tail.after OFFSET 0) e ON true
    ORDER BY tail.place, e.seq)";

GameCard card_in(Row& row) {
    GameCard card;
    row.read(card.invited_name, card.invited_is_pupil);
    card.seats = {seat_card_in(row), seat_card_in(row)};
    if (!row.next_is_null()) card.award = {.id = row.next<domain::ResultId>()};
    return card;
}

void add_row(Found& found, Row& row) {
    const bool is_first = !found.log;
    if (is_first) found.log.emplace();

    if (row.next_is_null()) {
        row.skip();
    } else {
        found.log->events.push_back(event_in(row));
    }
    if (is_first) found.log->card = card_in(row);
}

std::vector<Found> read_tails(Connection& db, std::span<const Tail> tails) {
    Array games;
    Array afters;
    for (const Tail& tail : tails) {
        games.add(tail.game);
        afters.add(tail.after);
    }

    std::vector<Found> all(tails.size());
    db.query(select_tails, &games, &afters).each([&](Row& row) {
        Found& found = all.at(row.next<std::size_t>() - 1);
        try {
            add_row(found, row);
        } catch (const DamagedRow&) {
            found.is_damaged = true;
        }
    });

    // So far an award has only its id. Few games have one, so it costs a statement of its own.
    for (Found& found : all) {
        if (!found.log || !found.log->card.award) continue;

        auto& award = found.log->card.award;
        try {
            award = db.fire(AwardWanted{award->id}).verdict;
        } catch (const DamagedRow&) {
            found.is_damaged = true;
        }
    }
    return all;
}

}  // namespace

Batches::Batches(Database& database, Scheduler& scheduler)
    : steps(database, scheduler, JobKind::write, write_steps, [&] { return pace_of(database); }),
      tails(database, scheduler, JobKind::read, read_tails, [&] { return pace_of(database); }),
      whole_logs(database, scheduler, JobKind::read, read_tails, [] { return Millis(); }) {}

}  // namespace sebaris::server::games::sql
