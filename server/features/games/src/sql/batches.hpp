// Games on PostgreSQL, where a statement costs far more than a row: many moves are written by one,
// and many logs read by one.
#pragma once

#include "sebaris/core/sql/batcher.hpp"
#include "sebaris/games/sql/logs.hpp"

namespace sebaris::server::games::sql {

/// One event that leaves a game's status as it was.
struct Step {
    GameId game;
    domain::Seq expected = 0;
    std::optional<Instant> deadline;
    Instant decided;
    std::string event;
};

enum class Stored : bool { no, yes };

/// The part of a log that is asked for.
struct Tail {
    GameId game;
    domain::Seq after = 0;
};

struct Found {
    std::optional<GameLog> log;
    bool is_damaged = false;
};

class Batches {
public:
    Batches(Database& database, Scheduler& scheduler);

    Batcher<Step, Stored> steps;
    Batcher<Tail, Found> tails;
    /// Not paced, since a list reads whole logs one after another.
    Batcher<Tail, Found> whole_logs;
};

}  // namespace sebaris::server::games::sql
