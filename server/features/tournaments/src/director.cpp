#include "director.hpp"

#include "sebaris/games/writing.hpp"
#include "sebaris/pairing/arena.hpp"
#include "sebaris/pairing/round_robin.hpp"
#include "sebaris/pairing/swiss.hpp"

#include "limits.hpp"
#include "pools.hpp"
#include "sql/entrants.hpp"
#include "sql/starting.hpp"
#include "sql/tournaments.hpp"

namespace sebaris::server::tournaments {
namespace {

using Paired = Result<pairing::Round, EndReason>;

EndReason reason_for(pairing::Impasse impasse) {
    switch (impasse) {
        case pairing::Impasse::repeat: return EndReason::repeat;
        case pairing::Impasse::second_bye: return EndReason::second_bye;
        case pairing::Impasse::first_move: return EndReason::first_move;
        case pairing::Impasse::too_few_players: break;
    }
    return EndReason::too_few_players;
}

Paired next_round(const Snapshot& snapshot) {
    if (snapshot.tournament.format == Format::round_robin) {
        return pairing::pair_round_robin(snapshot.history);
    }

    std::vector<pairing::Player> given_byes;
    for (const Entrant& entrant : snapshot.entrants) {
        if (entrant.bye_next) given_byes.push_back(snapshot.index_of(entrant.number));
    }
    auto round = pairing::pair_swiss(snapshot.history, given_byes);
    if (!round) return reason_for(round.error());
    return *std::move(round);
}

}  // namespace

Now now_in(Context& context) {
    return {.date = context.scheduler.wall_time(), .instant = context.database.game_time()};
}

Task<> Director::look_round() {
    const Now now = now_in(context_);
    const auto due = co_await context_.database.read(sql::tournaments_with_work, now);

    for (const std::string& id : due) {
        if (turns_.length(id) == 0) context_.background.start(advance(id));
    }
}

Task<> Director::advance(std::string id) {
    Database& database = context_.database;
    const auto turn = co_await turns_.enter(id);

    auto tournament = co_await database.read(sql::find_tournament, id);
    if (tournament && tournament->status == Status::waiting) {
        const Asker clock{.tournament = id,
                          .now = now_in(context_),
                          .most_unfinished = context_.limits.of(limit::unfinished)};
        const std::string next_week = context_.secrets.new_id();
        tournament = co_await database.write(sql::start_by_the_clock, clock, next_week);
    }
    if (!tournament || !tournament->is_running()) co_return;

    const Now now = now_in(context_);
    if (!tournament->is_due(now.instant)) {
        auto going_on =
            tournament->is_arena() ? pair_arena(*tournament) : begin_waiting_games(*tournament);
        co_await going_on;
    } else if (tournament->is_arena()) {
        co_await database.write(sql::end_arena, id, now);
    } else {
        // A round robin cannot leave anyone out, and a slow game leaves days to find a client.
        const bool needs_new_clients = tournament->protocol > 1 && !tournament->terms.is_slow();
        if (needs_new_clients && tournament->format == Format::swiss) {
            tournament = co_await database.write(sql::pause_outdated, id, now.instant);
            if (!tournament) co_return;
        }

        const auto snapshot = co_await context_.service<Snapshots>().of(id, tournament->version);
        if (snapshot && snapshot->tournament.is_due(now.instant)) co_await pair_round(snapshot);
    }
}

/// When the workers are busy this gives up, and the round is still due at the next look.
Task<> Director::pair_round(SharedSnapshot snapshot) {
    std::optional<Paired> paired;
    const std::function<void()> job = [&] { paired.emplace(next_round(*snapshot)); };
    co_await context_.workers(pairers).run(job);
    if (!paired) co_return;

    if (*paired) {
        const auto pairings = pairings_from(*snapshot, **paired, snapshot->tournament.round + 1);
        co_await store(sql::add_round, snapshot, pairings);
    } else {
        const Now now = now_in(context_);
        const sql::Basis basis = sql::basis_of(*snapshot);
        co_await context_.database.write(sql::end_at_impasse, basis, paired->error(), now);
    }
}

Task<> Director::pair_arena(Tournament tournament) {
    const Instant now = context_.database.game_time();
    const auto free = co_await context_.database.read(sql::free_entrants, tournament, now);
    if (free.size() < 2) co_return;

    const auto snapshot =
        co_await context_.service<Snapshots>().of(tournament.id, tournament.version);
    if (!snapshot || std::ssize(snapshot->pairings) >= limit::arena_games) co_return;

    std::vector<pairing::Player> waiting;
    for (const int number : free) {
        if (snapshot->indexes.contains(number)) waiting.push_back(snapshot->index_of(number));
    }

    // Two who have nobody else to wait for meet again after a while.
    auto repeats = pairing::Repeats::barred;
    if (free.size() == 2 && snapshot->open_boards() == 0) {
        const auto long_free = co_await context_.database.read(sql::free_entrants, tournament,
                                                               now - limit::wait_before_repeat);
        if (long_free == free) repeats = pairing::Repeats::allowed;
    }

    pairing::Round round;
    const std::function<void()> job = [&] {
        round.games = pairing::pair_arena(snapshot->history, waiting, repeats);
    };
    co_await context_.workers(pairers).run(job);
    if (round.games.empty()) co_return;

    const auto pairings = pairings_from(*snapshot, round, 1);
    co_await store(sql::add_arena_games, snapshot, pairings);
}

Task<> Director::begin_waiting_games(Tournament tournament) {
    const Instant now = context_.database.game_time();
    const auto waiting = co_await context_.database.read(sql::waiting_pairings, tournament, now);
    if (waiting.empty()) co_return;

    const auto snapshot =
        co_await context_.service<Snapshots>().of(tournament.id, tournament.version);
    if (snapshot && snapshot->tournament.round == waiting.front().round) {
        co_await store(sql::begin_games, snapshot, waiting);
    }
}

sql::Boards Director::with_games(const Snapshot& snapshot, const std::vector<Pairing>& pairings) {
    const Tournament& tournament = snapshot.tournament;
    domain::Created created{
        .terms = tournament.terms,
        .created_at = context_.scheduler.wall_time(),
        .origin = {.kind = domain::Origin::Kind::tournament, .id = tournament.id}};

    sql::Boards boards;
    for (const Pairing& pairing : pairings) {
        sql::Board& board = boards.emplace_back(pairing);
        if (pairing.result || pairing.real_board || !pairing.second) continue;

        created.players = {snapshot.entrant(pairing.first).player,
                           snapshot.entrant(*pairing.second).player};
        if (!created.players.first || !created.players.second) continue;
        board.game = games::write_of_new(context_, context_.secrets.new_id(), created);
    }
    return boards;
}

Task<> Director::store(sql::Seating seating, SharedSnapshot snapshot,
                       std::vector<Pairing> pairings) {
    const sql::Boards boards = with_games(*snapshot, pairings);
    const sql::Basis basis = sql::basis_of(*snapshot);
    const Now now = now_in(context_);

    games::NewGames candidates;
    for (const sql::Board& board : boards) {
        if (board.game) candidates.push_back(&*board.game);
    }
    const games::Opener opener = [&](Connection& db) { return seating(db, basis, boards, now); };
    co_await games::open_games(context_, candidates, opener);
}

}  // namespace sebaris::server::tournaments
