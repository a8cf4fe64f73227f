#include "postgres/nodes.hpp"

#include <random>

#include "store_limits.hpp"

namespace sebaris::server::store {
namespace {

constexpr std::string_view application_prefix = "sebaris-";

struct LostNode {
    NodeId id{};
    Instant beat;
};

LostNode lost_node_in(Row& row) {
    LostNode node;
    row.read(node.id, node.beat);
    return node;
}

void add_resumption(Connection& db, Instant instant) {
    db.execute("INSERT INTO resumptions VALUES ($1) ON CONFLICT DO NOTHING", instant);
}

void give_up(Connection& db, const std::vector<LostNode>& nodes, Instant now) {
    for (const auto& [id, beat] : nodes) {
        db.fire(NodeGone{id, now});

        // Its players have been unable to move since some time before its next beat was due. Those
        // who moved after its last get their grace from the second.
        add_resumption(db, beat);
        add_resumption(db, std::min(beat + limits::game_time_lead / 2, now));
    }
}

}  // namespace

NodeId new_node_id() {
    std::random_device entropy;
    return NodeId{std::uniform_int_distribution<std::int64_t>(1)(entropy)};
}

PostgresAddress address_of(NodeId node, const std::string& url, const Hooks& hooks) {
    const std::string id = std::to_string(static_cast<std::int64_t>(node));
    return {.url = url, .application = std::string(application_prefix) + id, .hooks = &hooks};
}

Pulse beat(Connection& db, NodeId node) {
    // A lost server leaves two resumptions.
    constexpr Sql sql = R"(
        SELECT now_instant, joined_beat, (SELECT count(*) FROM nodes),
               EXISTS (SELECT 1 FROM nodes WHERE beat < now_instant - $4),
               (SELECT version FROM sebaris_schema)
        FROM heartbeat($1, $2, 2 * $3::integer))";

    Pulse pulse;
    db.query(sql, node, Millis(limits::game_time_lead).count(), limits::resumptions,
             Millis(limits::node_silence).count())
        .each([&](Row& row) {
            row.read(pulse.time.instant, pulse.joined, pulse.nodes, pulse.has_silent_nodes,
                     pulse.schema);
        });

    pulse.time.resumptions =
        db.query("SELECT instant FROM resumptions ORDER BY instant").all<Instant>();
    return pulse;
}

void give_up_unconnected_nodes(Connection& db, Instant now) {
    constexpr Sql remove = R"(
        DELETE FROM nodes
        WHERE NOT EXISTS (SELECT 1 FROM pg_stat_activity WHERE application_name = $1 || id)
        RETURNING id, beat)";
    give_up(db, db.query(remove, application_prefix).all(lost_node_in), now);
}

void give_up_silent_nodes(Connection& db, Instant now) {
    // A frozen server keeps its locks if it stopped in mid-statement, whatever the timeouts, and
    // its listener keeps every notice from being cleared away.
    db.execute(R"(SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                  WHERE datname = current_database() AND usename = current_user
                      AND application_name IN (SELECT $1 || id FROM nodes WHERE beat < $2))",
               application_prefix, now - limits::node_silence);

    constexpr Sql remove = "DELETE FROM nodes WHERE beat < $1 RETURNING id, beat";
    give_up(db, db.query(remove, now - limits::node_silence).all(lost_node_in), now);
}

void leave(Connection& db, NodeId node, Instant now) {
    // That gives its players time to move to another server, and makes the others look again.
    if (db.fire(NodeGone{node, now}).had_players) add_resumption(db, now);
    db.execute("DELETE FROM nodes WHERE id = $1", node);
}

}  // namespace sebaris::server::store
