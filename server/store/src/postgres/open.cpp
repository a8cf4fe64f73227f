// Joins the servers on a PostgreSQL database, or says why not.
#include "postgres/runner.hpp"
#include "postgres/schema.hpp"
#include "postgres/shared_bus.hpp"
#include "postgres/shared_time.hpp"

namespace sebaris::server::store {
namespace {

/// Takes a server off the database when it ends. If that fails, the others give it up soon enough.
class Membership {
public:
    Membership(PostgresAddress address, NodeId node) : address_(std::move(address)), node_(node) {}

    Membership(const Membership&) = delete;
    Membership& operator=(const Membership&) = delete;

    ~Membership() {
        PostgresConnection db(address_);
        try {
            db.open_if_closed();
            const Instant now = beat(db, node_).time.instant;
            db.run_script("BEGIN");
            leave(db, node_, now);
            db.run_script("COMMIT");
        } catch (const std::exception&) {
            db.roll_back();
        }
    }

private:
    PostgresAddress address_;
    NodeId node_;
};

/// The membership is a base, so that it ends after the database's threads.
class SharedDatabase final : private Membership, public Database {
public:
    SharedDatabase(const PostgresAddress& address, NodeId node, std::unique_ptr<Runner> runner,
                   std::unique_ptr<Timekeeper> time)
        : Membership(address, node), Database(std::move(runner), std::move(time), node) {}
};

Result<SharedStore, Failure> join(const std::string& url, const Hooks& hooks, const Post& post,
                                  Schema schema) {
    const NodeId node = new_node_id();
    const PostgresAddress address = address_of(node, url, hooks);

    PostgresConnection db(address);
    if (auto failure = begin_migrating(db, schema)) return *std::move(failure);
    db.run_script("COMMIT");

    auto bus = std::make_unique<SharedBus>(address, post);
    Upsets upsets{
        .on_resumed = [&bus = *bus] { bus.tell_missed(); },
        .on_given_up = [&bus = *bus] { bus.deliver({}, {notice::GivenUp::kind}); },
        .on_schema_moved_on = [&bus = *bus] { bus.deliver({}, {notice::SchemaMovedOn::kind}); }};

    const Instant now = beat(db, node).time.instant;
    db.run_script("BEGIN");
    give_up_unconnected_nodes(db, now);
    db.run_script("COMMIT");

    auto runner = make_postgres_runner(address, post);
    auto time = make_shared_time(beat(db, node), *runner, std::move(upsets));
    return SharedStore{.bus = std::move(bus),
                       .database = std::make_unique<SharedDatabase>(
                           address, node, std::move(runner), std::move(time)),
                       .place = db.place()};
}

}  // namespace

bool is_postgres_url(std::string_view database) {
    return database.starts_with("postgresql://") || database.starts_with("postgres://");
}

Result<SharedStore, Failure> open_postgres(const std::string& url, const Hooks& hooks, Post post,
                                           Schema schema) {
    return explaining(url, [&] { return join(url, hooks, post, schema); });
}

}  // namespace sebaris::server::store
