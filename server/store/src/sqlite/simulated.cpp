#include "sebaris/store/simulated.hpp"

#include "sqlite/game_time.hpp"
#include "sqlite/schema.hpp"
#include "sqlite/transactions.hpp"

namespace sebaris::server::store {
namespace {

/// Hands each job to the simulation, as a transaction of its own.
class SimulatedRunner final : public Runner {
public:
    SimulatedRunner(SqliteConnection& db, std::function<void(Job)> submit)
        : db_(db), submit_(std::move(submit)) {}

    bool submit(QueuedJob& job) override {
        job.failure = "the job never ran";
        submit_({.writes = job.kind != JobKind::read,
                 .run = [this, &job] { run(job); },
                 .finish = [&job](bool failed) { finish(job, failed); }});
        return true;
    }

private:
    void run(QueuedJob& job) {
        job.failure.reset();
        if (job.kind == JobKind::read) {
            // There is one connection for all, where a real reader could not write.
            const std::int64_t changes = db_.changes_so_far();
            run_read(db_, job);
            if (db_.changes_so_far() != changes) throw std::logic_error("a read has written");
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

SimulatedDatabase::SimulatedDatabase(const Hooks& hooks)
    : connection_(
          std::make_unique<SqliteConnection>(":memory:", SqliteConnection::Mode::write, &hooks)) {
    migrate(*connection_, 0);
}

SimulatedDatabase::~SimulatedDatabase() = default;

std::unique_ptr<Database> SimulatedDatabase::open(Simulator simulator) {
    return std::make_unique<Database>(
        std::make_unique<SimulatedRunner>(*connection_, std::move(simulator.submit)),
        start_alone(*connection_, std::move(simulator.steady_time)), sole_node);
}

std::int64_t SimulatedDatabase::ask(std::string_view sql) {
    return connection_->ask(sql);
}

}  // namespace sebaris::server::store
