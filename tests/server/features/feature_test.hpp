// What the features' tests share: a server on the simulation's clock, and players who speak JSON to
// it.
#pragma once

#include <list>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "sebaris/simulation/server.hpp"

namespace sebaris::server::simulation {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Reply {
    int status = 0;
    Json body;
};

/// One socket, and the requests that carry its token.
class Player {
public:
    Player(SimulatedServer& server, int protocol, std::string address = "");

    /// Gives the answer. Whatever the command causes at once has arrived by then.
    Json send(const std::string& type, Json fields = Json::object());
    /// The events of this type that have not been taken yet.
    std::vector<Json> take(const std::string& type);

    /// `target` follows `/api/v1`.
    Reply ask(const std::string& method, const std::string& target, const Json& body = nullptr);

    // For races. The answers are not waited for.
    void start_sending(const std::string& type, Json fields = Json::object());
    void start_asking(const std::string& method, const std::string& target,
                      const Json& body = nullptr);

    bool is_open() const { return socket_ && socket_->wire.is_open; }
    void hang_up() { socket_.reset(); }

    std::string token;

private:
    net::Request request_of(const std::string& method, const std::string& target,
                            const Json& body) const;

    SimulatedServer& server_;
    std::string address_;
    std::unique_ptr<SimulatedServer::Socket> socket_;
};

class FeatureTest : public testing::Test {
protected:
    static constexpr const char* password = "long enough";

    explicit FeatureTest(const Limits& limits = {}, const Registry& registry = all_features())
        : server(limits, registry) {}
    void TearDown() override { EXPECT_THAT(server.troubles, IsEmpty()); }

    /// Has not said hello.
    Player& stranger(int protocol = 1, const std::string& address = "") {
        return players_.emplace_back(server, protocol, address);
    }
    /// Has said hello.
    Player& guest(const std::string& address = "");
    /// Has registered, and said hello.
    Player& player(const std::string& name, int protocol = 1, const std::string& address = "");

    /// Gives the id of a game in which `black` moves first, after those moves.
    std::string begin_game(Player& black, Player& white, Json terms = Json::object(),
                           const std::vector<std::string>& moves = {});

    SimulatedServer server;

private:
    std::list<Player> players_;
};

}  // namespace sebaris::server::simulation
