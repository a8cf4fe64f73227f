// The real API, features and SQL in this process, with no network, disk or thread. Time passes only
// when it is asked to, and costs next to nothing.
#pragma once

#include "sebaris/core/api/service.hpp"
#include "sebaris/features.hpp"
#include "sebaris/simulation/stand_ins.hpp"
#include "sebaris/store/simulated.hpp"

namespace sebaris::server::simulation {

/// Its calls return once they are answered. They throw `Violation` if no answer comes.
class SimulatedServer {
public:
    /// Open until it is destroyed, which must come before its server is.
    struct Socket {
        Socket(std::shared_ptr<net::SocketListener> given, const std::string& address)
            : wire(address), listener(std::move(given)) {
            listener->on_open(wire);
        }
        ~Socket() { listener->on_close(); }

        Socket(const Socket&) = delete;
        Socket& operator=(const Socket&) = delete;

        RecordingSocket wire;
        std::shared_ptr<net::SocketListener> listener;
    };

    explicit SimulatedServer(const Limits& limits = {}, const Registry& registry = all_features());
    ~SimulatedServer();

    SimulatedServer(const SimulatedServer&) = delete;
    SimulatedServer& operator=(const SimulatedServer&) = delete;

    net::Response ask(net::Request request);

    /// Gives the response instead if the handshake is refused.
    Result<std::unique_ptr<Socket>, net::Response> connect(std::vector<net::Field> query = {},
                                                           const std::string& address = "");
    void send(Socket& socket, std::string_view message);

    // For races: these two return at once, and `step` lets the server do just so many things.
    void start(net::Request request);
    void start(Socket& socket, std::string_view message);
    void step(int steps);

    void wait(Millis duration);
    /// Runs a task of the server's own to its end.
    void run(Task<> task);

    Context& context() { return context_; }
    store::SimulatedDatabase& database() { return database_; }
    /// What the server has logged.
    std::vector<std::string> troubles;

private:
    void run_until(const bool& done, Millis patience = 1min);

    Timeline timeline_{1};
    CountedSecrets secrets_{timeline_};
    store::SimulatedDatabase database_;
    std::unique_ptr<Database> opened_;
    Bus bus_;
    Background background_;
    Context context_;
    std::unique_ptr<net::Service> service_;
};

}  // namespace sebaris::server::simulation
