#include "sebaris/games/log_store.hpp"

#include "sebaris/games/sql/event_format.hpp"

#include "sql/batches.hpp"

namespace sebaris::server::games {
namespace {

constexpr Manner timely_write{.kind = JobKind::write, .is_timely = true};

}  // namespace

LogStore::LogStore(Database& database, Scheduler& scheduler) : database_(database) {
    if (database.is_shared()) batches_ = std::make_unique<sql::Batches>(database, scheduler);
}

LogStore::~LogStore() = default;

/// After an outage a heartbeat must come first: it dates the outage from the last event, and brings
/// the grace with which the next is to be decided.
void LogStore::check_time() const {
    if (database_.timekeeper().has_lost_touch())
        throw StoreUnavailable("game time has yet to resume");
}

Answer<GameId> LogStore::create_game(sql::NewGame game) {
    check_time();
    const auto work = [&game](Connection& db) { return sql::create_game(db, game); };
    co_return co_await database_.perform(timely_write, work);
}

Task<NewGames> LogStore::create_games(Opener opener) {
    check_time();
    co_return co_await database_.perform(timely_write, opener);
}

Task<sql::Appended> LogStore::append(GameWrite write, std::optional<GameWrite> rematch,
                                     sql::Precondition precondition) {
    const bool is_one_step =
        write.events.size() == 1 && write.status == write.status_before && !rematch;
    if (batches_ && is_one_step && !precondition) return append_in_batch(std::move(write));
    return append_alone(std::move(write), std::move(rematch), std::move(precondition));
}

Task<sql::Appended> LogStore::append_alone(GameWrite write, std::optional<GameWrite> rematch,
                                           sql::Precondition precondition) {
    check_time();
    const auto work = [&](Connection& db) { return sql::append(db, write, rematch, precondition); };
    co_return co_await database_.perform(timely_write, work);
}

/// Whatever a batch cannot do goes the ordinary way, alone, which also finds out why.
Task<sql::Appended> LogStore::append_in_batch(GameWrite write) {
    check_time();
    const sql::Step step{write.game, write.expected, write.deadline, database_.game_time(),
                         sql::encode_event(write.events.front())};
    const sql::Stored stored = co_await batches_->steps.ask(step);
    if (stored == sql::Stored::yes) co_return sql::Appended{.stored = true};

    if (database_.game_time() - step.decided > event_staleness) {
        throw StoreUnavailable("a move waited too long for the database");
    }
    co_return co_await append_alone(write, std::nullopt, nullptr);
}

Task<std::optional<sql::GameLog>> LogStore::load_game(GameId game, domain::Seq after) {
    if (batches_) {
        const sql::Tail tail{game, after};
        auto& batcher = after > 0 ? batches_->tails : batches_->whole_logs;
        sql::Found found = co_await batcher.ask(tail);
        if (!found.is_damaged) co_return std::move(found.log);
    }
    co_return co_await database_.read(sql::load_game, game, after);
}

}  // namespace sebaris::server::games
