#include "postgres/runner.hpp"

#include <algorithm>

#include "postgres/schema.hpp"
#include "store_limits.hpp"
#include "threads.hpp"

namespace sebaris::server::store {
namespace {

void begin(PostgresConnection& db, const QueuedJob& job) {
    if (job.kind == JobKind::read)
        return db.run_script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    if (!job.is_timely) return db.run_script("BEGIN");

    // Otherwise the opponent would be charged for all the time that this server was frozen.
    const Instant now{Millis(db.ask("BEGIN; SELECT instant FROM game_time"))};
    if (now - job.time.instant > event_staleness) {
        throw std::runtime_error("this server has fallen behind the others");
    }
}

void run_once(PostgresConnection& db, QueuedJob& job) {
    db.open_if_closed();
    const std::int64_t changes_before = db.changes_so_far();

    if (!job.is_one_statement) begin(db, job);
    job.run(db);
    if (!job.is_one_statement) db.run_script("COMMIT");

    job.changed_rows = db.changes_so_far() != changes_before ||
                       (job.is_one_statement && job.kind == JobKind::write);
}

/// A row that this version cannot read is sound if a newer one has taken over the database. In
/// doubt it is not called damage, since the job can be tried again.
bool is_damaged_row(PostgresConnection& db, const std::exception& failure) {
    try {
        return dynamic_cast<const DamagedRow*>(&failure) != nullptr &&
               !is_newer(db.ask("SELECT version FROM sebaris_schema"));
    } catch (const PostgresError&) {
        return false;
    }
}

void run(PostgresConnection& db, QueuedJob& job) {
    for (int attempt = 1;; ++attempt) {
        try {
            return run_once(db, job);
        } catch (const std::exception& failure) {
            db.roll_back();

            const auto* error = dynamic_cast<const PostgresError*>(&failure);
            if (error && error->is_race && attempt < limits::attempts_at_a_race) continue;

            job.met_damage = error ? error->is_damage : is_damaged_row(db, failure);
            job.failure = failure.what();
            return;
        }
    }
}

/// Some connections, and how many jobs they have been given.
struct Lane {
    Lane(const PostgresAddress& address, std::size_t connections)
        : threads(connect(address, connections)) {}

    static std::vector<std::unique_ptr<PostgresConnection>> connect(const PostgresAddress& address,
                                                                    std::size_t count) {
        std::vector<std::unique_ptr<PostgresConnection>> connections(count);
        std::ranges::generate(connections,
                              [&] { return std::make_unique<PostgresConnection>(address); });
        return connections;
    }

    std::size_t jobs = 0;
    ConnectionThreads<PostgresConnection> threads;
};

/// The heartbeat and batches of moves have a connection each, so they never wait behind a lock.
class PostgresRunner final : public Runner {
public:
    PostgresRunner(const PostgresAddress& address, Post post)
        : io_(std::move(post)),
          readers_(address, limits::readers),
          heart_(address, 1),
          batches_(address, 1) {
        while (writers_.size() < limits::shared_writers) {
            writers_.emplace_back(address, 1);
        }
    }

    bool submit(QueuedJob& job) override {
        const bool reads = job.kind == JobKind::read;
        Lane& lane = reads ? readers_ : lane_to_write(job);
        if (lane.jobs ==
            (reads ? Database::queue_length : Database::queue_length / writers_.size()))
            return false;

        ++lane.jobs;
        lane.threads.give([this, &lane, &job](PostgresConnection& db) {
            run(db, job);
            io_.post([&lane, &job] {
                --lane.jobs;
                job.finish();
            });
        });
        return true;
    }

private:
    Lane& lane_to_write(const QueuedJob& job) {
        if (job.kind == JobKind::heartbeat) return heart_;
        if (job.is_one_statement) return batches_;
        if (job.lane) return writers_[*job.lane % writers_.size()];
        return *std::ranges::min_element(writers_, {}, &Lane::jobs);
    }

    IoThread io_;
    Lane readers_;
    Lane heart_;
    Lane batches_;
    std::deque<Lane> writers_;
};

}  // namespace

std::unique_ptr<Runner> make_postgres_runner(const PostgresAddress& address, Post post) {
    return std::make_unique<PostgresRunner>(address, std::move(post));
}

}  // namespace sebaris::server::store
