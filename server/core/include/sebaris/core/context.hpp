// What the features stand on. A server passes the real things, and a simulation its own.
#pragma once

#include "sebaris/core/api/metrics.hpp"
#include "sebaris/core/api/rates.hpp"
#include "sebaris/core/bus.hpp"
#include "sebaris/core/limits.hpp"
#include "sebaris/core/one_of_each.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/secrets.hpp"
#include "sebaris/core/sql/database.hpp"
#include "sebaris/core/tasks/background.hpp"
#include "sebaris/domain/policy.hpp"

namespace sebaris::server {

class Backups;
class Context;
struct Registry;

/// They run on the I/O thread, outside any transaction.
using Listeners = Handlers<Task<>, Context>;

/// What a feature keeps in memory for as long as the server runs. It is made from the `Context`.
class Service {
public:
    virtual ~Service() = default;
};

struct Settings {
    std::string version;
    /// Ends with a slash.
    std::optional<std::string> public_url;
    /// The path of `public_url`.
    std::string base_path = "/";
    std::vector<Gauge> gauges;
    /// False whatever the host's policy says.
    bool house_bots = true;
    /// Null on PostgreSQL.
    Backups* backups = nullptr;
};

struct Surroundings {
    const Registry& registry;
    Database& database;
    Bus& bus;
    Scheduler& scheduler;
    Secrets& secrets;
    Background& background;
    /// Called once for each pool in the registry.
    std::function<std::unique_ptr<Workers>(const Pool&)> make_workers;

    Limits limits;
    Settings settings;
};

/// For the I/O thread. It must outlive its sockets and its background tasks.
class Context : public Surroundings {
public:
    explicit Context(Surroundings surroundings);

    /// Begins the features' jobs, which go on until `Background::stop`.
    void start();

    template <typename T>
    T& service() {
        return services_.get<T>(*this);
    }

    /// The pool must be in the registry.
    Workers& workers(const Pool& pool) const { return *workers_.at(pool.name); }

    /// Awaits each of the event's listeners in turn.
    template <typename Event>
    Task<> tell(Event& event) {
        return tell(typeid(Event), &event);
    }

    /// Valid until the caller next suspends.
    domain::Moment moment() const {
        return {.now = database.game_time(),
                .resumptions = database.resumptions(),
                .waits = limits.waits};
    }

    /// Logs a failure, and says what the client is told of it.
    Refusal refusal_for(const std::exception& failure) const;

    /// Without them, house bots only finish the games that they are in.
    bool has_house_bots() const { return settings.house_bots && policy.house_bots; }

    /// As last read, so at worst seconds old. What must hold at once is read from the store.
    domain::Policy policy;
    const WallTime started_at = scheduler.wall_time();
    Rates rates{scheduler, limits.enforced};
    Traffic traffic;

private:
    Task<> tell(std::type_index type, void* event);

    std::map<std::string_view, std::unique_ptr<Workers>> workers_;
    OneOfEach<Service> services_;
};

}  // namespace sebaris::server
