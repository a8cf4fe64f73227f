#include "postgres/batched_games.hpp"

#include "event_format.hpp"
#include "postgres/gatherer.hpp"
#include "postgres/text_format.hpp"
#include "tables/games.hpp"
#include "tables/points.hpp"

namespace sebaris::store {
namespace {

using app::GameWrite;
using app::Task;

/// One event that leaves a game's status as it was.
struct Step {
    domain::GameId game;
    domain::Seq expected = 0;
    std::optional<domain::Instant> deadline;
    domain::Instant decided;
    std::string event;
};

enum class Stored : bool { no, yes };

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
    ArrayText games;
    ArrayText expected;
    ArrayText deadlines;
    ArrayText decided;
    ArrayText events;
    for (const Step& step : steps) {
        games.add(step.game);
        expected.add(step.expected);
        deadlines.add(step.deadline);
        decided.add(step.decided);
        events.add(Blob{step.event});
    }

    std::vector<Stored> stored(steps.size(), Stored::no);
    db.query(append_steps, games.text(), expected.text(), deadlines.text(), decided.text(),
             events.text(), domain::Millis(limits::event_staleness).count())
        .each([&](Row& row) { stored.at(row.next<std::size_t>() - 1) = Stored::yes; });
    return stored;
}

/// A batch costs far more than a move in it. So all servers together send no more batches than one
/// would, and a move costs much the same however many there are.
std::chrono::microseconds pace_at(const SharedTime& time) {
    return std::min(time.nodes() * limits::batch_pace_a_node, limits::slowest_batch_pace);
}

struct Tail {
    domain::GameId game;
    domain::Seq after = 0;
};

struct Found {
    std::optional<app::GameLog> log;
    bool is_damaged = false;
};

/// A row for each event, or one with none, and each with its game's card. `OFFSET 0` keeps each
/// part a look-up by key, even in a plan that was made while the tables were empty.
constexpr Sql select_tails = R"(
    SELECT tail.place, e.body, (SELECT name FROM players WHERE id = g.invited), s0.*, s1.*, award.*
    FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS tail (id, after, place)
        CROSS JOIN LATERAL (SELECT number, invited, award FROM games WHERE id = tail.id OFFSET 0) g
        LEFT JOIN LATERAL (
            SELECT (SELECT name FROM players WHERE id = player), rating, provisional, rating_change
            FROM seats WHERE game = g.number AND seat = 0 OFFSET 0) s0 ON true
        LEFT JOIN LATERAL (
            SELECT (SELECT name FROM players WHERE id = player), rating, provisional, rating_change
            FROM seats WHERE game = g.number AND seat = 1 OFFSET 0) s1 ON true
        LEFT JOIN LATERAL (
            SELECT id, status,
                   (SELECT coalesce(sum(points), 0) FROM ledger
                    WHERE result = number AND voided_at IS NULL),
                   reason
            FROM results WHERE id = g.award OFFSET 0) award ON true
        LEFT JOIN LATERAL (
            SELECT seq, body FROM events WHERE game = g.number AND seq > tail.after OFFSET 0) e ON true
    ORDER BY tail.place, e.seq)";

app::GameCard card_in(Row& row) {
    app::GameCard card;
    row.read(card.invited_name);
    card.seats = {seat_card_in(row), seat_card_in(row)};
    if (!row.next_is_null()) card.award = verdict_in(row);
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
    ArrayText games;
    ArrayText afters;
    for (const Tail& tail : tails) {
        games.add(tail.game);
        afters.add(tail.after);
    }

    std::vector<Found> all(tails.size());
    db.query(select_tails, games.text(), afters.text()).each([&](Row& row) {
        Found& found = all.at(row.next<std::size_t>() - 1);
        try {
            add_row(found, row);
        } catch (const DamagedRow&) {
            found.is_damaged = true;
        }
    });
    return all;
}

/// Whatever a batch cannot do goes the ordinary way, alone, which also finds out why.
class BatchedGames final : public Games {
public:
    BatchedGames(Database& database, const SharedTime& time, const Post& post)
        : Games(database),
          time_(time),
          steps_(database, post, Access::write, write_steps, [&time] { return pace_at(time); }),
          tails_(database, post, Access::read, read_tails, [&time] { return pace_at(time); }),
          logs_(database, post, Access::read, read_tails,
                [] { return std::chrono::microseconds(); }) {}

    Task<std::optional<domain::GameId>> create_game(app::NewGame game) override {
        check_time();
        co_return co_await Games::create_game(std::move(game));
    }

    Task<app::Appended> append(GameWrite write, std::optional<GameWrite> rematch) override {
        check_time();
        const domain::Instant decided = time_.now();
        if (write.events.size() == 1 && write.status == write.status_before && !rematch) {
            const Step step{write.game, write.expected, write.deadline, decided,
                            encode_event(write.events.front())};
            const Stored stored = co_await steps_.ask(step);
            if (stored == Stored::yes) co_return app::Appended{.stored = true};
        }

        if (time_.now() - decided > limits::event_staleness) {
            throw app::StoreUnavailable("a move waited too long for the database");
        }
        co_return co_await Games::append(std::move(write), std::move(rematch));
    }

    Task<std::optional<app::GameLog>> load_game(domain::GameId game, domain::Seq after) override {
        const Tail tail{game, after};
        auto& gatherer = after > 0 ? tails_ : logs_;
        Found found = co_await gatherer.ask(tail);
        if (found.is_damaged) co_return co_await Games::load_game(game, after);
        co_return std::move(found.log);
    }

private:
    /// After an outage a beat must come first: it dates the outage from the last event, and brings
    /// the grace with which the next is to be decided.
    void check_time() const {
        if (time_.has_lost_touch()) throw app::StoreUnavailable("game time has yet to resume");
    }

    const SharedTime& time_;
    Gatherer<Step, Stored> steps_;
    Gatherer<Tail, Found> tails_;
    /// Not paced, since a list reads whole logs one after another.
    Gatherer<Tail, Found> logs_;
};

}  // namespace

std::unique_ptr<app::GameStore> make_batched_games(Database& database, const SharedTime& time,
                                                   const Post& post) {
    return std::make_unique<BatchedGames>(database, time, post);
}

}  // namespace sebaris::store
