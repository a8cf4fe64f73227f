#include "watching.hpp"

#include <list>
#include <set>

#include "limits.hpp"
#include "refusals.hpp"
#include "sql/rights.hpp"

namespace sebaris::server::tournaments {
namespace {

constexpr Millis hint_interval{250};
/// Of one tournament. Each hint brings a few requests, which must not crowd out moves.
constexpr int hints_at_once = 50;
/// So that one socket is told at most twice a second.
constexpr int intervals_between_hints = 2;

/// 0 for one that has been deleted.
std::map<std::string, std::int64_t> versions_of(Connection& db,
                                                const std::vector<std::string>& ids) {
    constexpr Sql sql = "SELECT version FROM tournaments WHERE id = $1";

    std::map<std::string, std::int64_t> versions;
    for (const std::string& id : ids) {
        versions[id] = db.query(sql, id).one<std::int64_t>().value_or(0);
    }
    return versions;
}

/// It asks the store and not the bus, since results are written by hooks, on any server.
class Watchers final : public Service {
public:
    explicit Watchers(Context& context) : context_(context) {}

    void add(const std::string& id, SocketSession& session, std::int64_t version) {
        remove(id, session);
        tell(id, queues_[id].emplace_back(&session), version);
    }

    void remove(const std::string& id, const SocketSession& session) {
        const auto queue = queues_.find(id);
        if (queue == queues_.end()) return;

        queue->second.remove_if([&](const Watcher& each) { return each.session == &session; });
        if (queue->second.empty()) queues_.erase(queue);
    }

    Task<> send_hints() {
        if (queues_.empty()) co_return;
        ++interval_;

        std::vector<std::string> ids;
        ids.reserve(queues_.size());
        for (const auto& [id, queue] : queues_) {
            ids.push_back(id);
        }
        const auto versions = co_await context_.database.read(versions_of, ids);
        for (const auto& [id, version] : versions) {
            if (queues_.contains(id)) tell_in_turn(id, version);
        }
    }

private:
    struct Watcher {
        explicit Watcher(SocketSession* given) : session(given) {}

        SocketSession* session;
        std::int64_t told_version = 0;
        std::int64_t told_in = 0;
    };

    void tell(const std::string& id, Watcher& watcher, std::int64_t version) const {
        watcher.told_version = version;
        watcher.told_in = interval_;
        watcher.session->send(protocol::event::TournamentChanged{{id}, version});
    }

    /// Those who are told go to the back of the queue.
    void tell_in_turn(const std::string& id, std::int64_t version) {
        std::list<Watcher>& queue = queues_.at(id);
        std::list<Watcher> told;

        for (auto next = queue.begin(); next != queue.end() && std::ssize(told) < hints_at_once;) {
            const auto watcher = next++;
            const bool is_recent = interval_ - watcher->told_in < intervals_between_hints;
            if (watcher->told_version == version || is_recent) continue;

            tell(id, *watcher, version);
            told.splice(told.end(), queue, watcher);
        }
        queue.splice(queue.end(), told);
    }

    Context& context_;
    std::map<std::string, std::list<Watcher>> queues_;
    std::int64_t interval_ = 0;
};

class Watched final : public SessionPart {
public:
    explicit Watched(SocketSession& session) : session_(session) {}

    bool has_room_for(const std::string& id) const {
        return ids_.contains(id) || std::ssize(ids_) < session_.context.limits.of(limit::watched);
    }

    void add(const Tournament& tournament) {
        if (session_.has_ended()) return;

        ids_.insert(tournament.id);
        watchers().add(tournament.id, session_, tournament.version);
    }

    void remove(const std::string& id) {
        if (ids_.erase(id) > 0) watchers().remove(id, session_);
    }

    void end() override {
        for (const std::string& id : std::exchange(ids_, {})) {
            watchers().remove(id, session_);
        }
    }

private:
    Watchers& watchers() { return session_.context.service<Watchers>(); }

    SocketSession& session_;
    std::set<std::string> ids_;
};

Outcome on_watch(SocketSession& session, const protocol::command::WatchTournament& watch) {
    auto& watched = session.part<Watched>();
    if (!watched.has_room_for(watch.tournament)) co_return refusal::too_many_tournaments_watched;

    const Asker asker{.identity = session.identity(), .tournament = watch.tournament};
    const auto tournament = co_await session.context.database.read(sql::tournament_seen, asker);
    if (!tournament) co_return tournament.error();

    watched.add(*tournament);
    co_return protocol::event::Ok{};
}

Outcome on_unwatch(SocketSession& session, const protocol::command::UnwatchTournament& unwatch) {
    session.part<Watched>().remove(unwatch.tournament);
    co_return protocol::event::Ok{};
}

}  // namespace

void install_watching(Registry& registry) {
    registry.command(Access::open, on_watch);
    registry.command(Access::open, on_unwatch);
    registry.job(hint_interval,
                 [](Context& context) { return context.service<Watchers>().send_hints(); });
}

}  // namespace sebaris::server::tournaments
