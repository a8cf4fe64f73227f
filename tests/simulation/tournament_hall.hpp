// Organisers and players who make, join and run tournaments over HTTP, amid the faults. Their
// devices play the games.
#pragma once

#include <span>

#include "sebaris/accounts/logins.hpp"
#include "sebaris/net/service.hpp"

namespace sebaris::server::simulation {

class World;

class TournamentHall {
public:
    explicit TournamentHall(World& world) : world_(world) {}

    /// The first of `players` organises. They act every so often while the world is open.
    void open(std::span<const accounts::Login> players);

    /// Whether all that runs by itself has run.
    bool is_at_rest() const;

private:
    using Then = std::function<void(const net::Response&)>;

    void live();
    void make();
    void run(const std::string& id);
    void check_standings(const std::string& id);

    /// Now and then twice at once.
    void send(const accounts::Login& asker, const std::string& method, const std::string& path,
              const std::string& body = "", const Then& then = {});

    World& world_;
    std::span<const accounts::Login> players_;
};

}  // namespace sebaris::server::simulation
