// One run of the server: the real use cases on the real store, over a disk that misbehaves.
#pragma once

#include "sebaris/core/api/service.hpp"
#include "sebaris/core/context.hpp"
#include "sebaris/simulation/stand_ins.hpp"
#include "sebaris/store/simulated.hpp"

namespace sebaris::server::simulation {

class World;

class Node {
public:
    explicit Node(World& world);

    Context& context() { return context_; }
    net::Service& service() { return *service_; }
    Background& background() { return background_; }

    /// From now on nothing of this node's reaches the database, and all its tasks fail.
    void crash();
    bool has_crashed() const { return crashed_; }

    /// Reads a log with no delay and no fault.
    domain::Events read_log(const GameId& game, domain::Seq after);

private:
    void submit(const store::Job& job);
    void visit_database(const store::Job& job);

    World& world_;
    bool crashed_ = false;
    Millis last_write_{};
    /// Set while `read_log` runs.
    std::optional<std::vector<store::Job>> urgent_;

    std::unique_ptr<Database> store_;
    Bus bus_;
    Background background_;
    Context context_;
    std::unique_ptr<net::Service> service_ = make_service(context_);
};

}  // namespace sebaris::server::simulation
