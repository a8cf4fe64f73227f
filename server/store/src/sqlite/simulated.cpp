#include "sebaris/store/simulated.hpp"

#include "sql_store.hpp"
#include "sqlite/game_time.hpp"
#include "sqlite/schema.hpp"
#include "sqlite/transactions.hpp"

namespace sebaris::store {
namespace {

/// Hands each job to the simulation, as a transaction of its own.
class SimulatedRunner final : public Runner {
public:
    SimulatedRunner(SqliteConnection& db, std::function<void(Job)> submit)
        : db_(db), submit_(std::move(submit)) {}

    bool submit(QueuedJob& job) override {
        job.failure = "the job never ran";
        submit_({.writes = job.access != Access::read,
                 .run = [this, &job] { run(job); },
                 .finish = [&job](bool failed) { finish(job, failed); }});
        return true;
    }

private:
    void run(QueuedJob& job) {
        job.failure.reset();
        if (job.access == Access::read) {
            run_read(db_, job);
        } else {
            run_writes(db_, std::array{&job});
        }
    }

    static void finish(QueuedJob& job, bool failed) {
        if (failed) job.failure = "a simulated failure";
        job.finish();
    }

    SqliteConnection& db_;
    std::function<void(Job)> submit_;
};

}  // namespace

SimulatedDatabase::SimulatedDatabase()
    : connection_(std::make_unique<SqliteConnection>(":memory:", SqliteConnection::Mode::write)) {
    migrate(*connection_, 0);
}

SimulatedDatabase::~SimulatedDatabase() = default;

std::unique_ptr<app::Store> SimulatedDatabase::open(Hooks hooks) {
    return make_store(std::make_unique<SimulatedRunner>(*connection_, std::move(hooks.submit)),
                      start_alone(*connection_, std::move(hooks.steady_time)));
}

std::int64_t SimulatedDatabase::ask(std::string_view sql) {
    return connection_->ask(sql);
}

}  // namespace sebaris::store
