// The simulated server, with a check of all that it says.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "sebaris/simulation/server.hpp"

namespace sebaris::fuzz {

/// Its calls return once they are answered, and abort if an answer is not well formed.
class ScriptedServer {
public:
    ScriptedServer();

    /// Returns the body.
    std::string ask(net::Request request);

    bool has_socket(const std::string& who) const;
    /// Opens the socket if need be, and returns the answer.
    std::string send(const std::string& who, std::string_view message);
    void hang_up(const std::string& who);

    void wait(server::Millis duration);

private:
    using SimulatedServer = server::simulation::SimulatedServer;

    void check_troubles() const;

    SimulatedServer server_;
    std::map<std::string, std::unique_ptr<SimulatedServer::Socket>> sockets_;
};

}  // namespace sebaris::fuzz
