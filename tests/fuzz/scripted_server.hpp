// The real API, use cases and SQL with no network, disk or thread, and a check of all they say.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "sebaris/app/application.hpp"
#include "sebaris/app/local_bus.hpp"
#include "sebaris/net/service.hpp"
#include "sebaris/store/simulated.hpp"

#include "stand_ins.hpp"

namespace sebaris::fuzz {

/// Its calls return once they are answered, and abort if an answer is not well formed.
class ScriptedServer {
public:
    ScriptedServer();
    ~ScriptedServer();

    /// Returns the body.
    std::string ask(net::Request request);

    bool has_socket(const std::string& who) const;
    /// Opens the socket if need be, and returns the answer.
    std::string send(const std::string& who, std::string_view message);
    void hang_up(const std::string& who);

    void wait(domain::Millis duration);

private:
    class Socket;

    void submit(const store::Job& job);
    void run_until(const bool& done);

    simulation::Timeline timeline_{1};
    std::unique_ptr<app::Secrets> secrets_;
    simulation::SlowWorkers workers_{timeline_};
    store::SimulatedDatabase database_;
    std::unique_ptr<app::Store> store_;
    app::LocalBus bus_;
    app::Background background_;
    app::Application app_;
    std::unique_ptr<net::Service> service_;
    std::map<std::string, std::unique_ptr<Socket>> sockets_;
};

}  // namespace sebaris::fuzz
