#include "feature_test.hpp"

#include "target.hpp"

namespace sebaris::server::simulation {

Player::Player(SimulatedServer& server, int protocol, std::string address)
    : server_(server),
      address_(std::move(address)),
      socket_(*server.connect({{"protocol", std::to_string(protocol)}}, address_)) {}

Json Player::send(const std::string& type, Json fields) {
    fields.update({{"type", type}, {"id", 1}});
    server_.send(*socket_, fields.dump());
    server_.wait(1ms);

    const std::vector<Json> errors = take("error");
    return errors.empty() ? take("ok").at(0) : errors.at(0);
}

std::vector<Json> Player::take(const std::string& type) {
    std::vector<Json> taken;
    std::erase_if(socket_->wire.received, [&](const std::string& text) {
        Json event = Json::parse(text);
        if (event["type"] != type) return false;

        taken.push_back(std::move(event));
        return true;
    });
    return taken;
}

net::Request Player::request_of(const std::string& method, const std::string& target,
                                const Json& body) const {
    const auto [path, query] = net::parse_target("/api/v1" + target).value();
    net::Request request{.method = method, .path = path, .query = query};
    request.client = {address_, address_};
    if (!token.empty()) request.headers.push_back({"Authorization", "Bearer " + token});
    if (!body.is_null()) request.body = body.dump();
    return request;
}

void Player::start_sending(const std::string& type, Json fields) {
    fields.update({{"type", type}, {"id", 1}});
    server_.start(*socket_, fields.dump());
}

void Player::start_asking(const std::string& method, const std::string& target, const Json& body) {
    server_.start(request_of(method, target, body));
}

Reply Player::ask(const std::string& method, const std::string& target, const Json& body) {
    const net::Response response = server_.ask(request_of(method, target, body));
    server_.wait(1ms);
    return {response.status, Json::parse(response.bytes(), nullptr, false)};
}

Player& FeatureTest::guest(const std::string& address) {
    Player& made = stranger(1, address);
    made.token = made.send("hello").at("token");
    return made;
}

Player& FeatureTest::player(const std::string& name, int protocol, const std::string& address) {
    Player& made = stranger(protocol, address);
    made.token =
        made.ask("POST", "/accounts", {{"name", name}, {"password", password}}).body.at("token");
    EXPECT_EQ(made.send("hello", {{"token", made.token}})["name"], name);
    return made;
}

std::string FeatureTest::begin_game(Player& black, Player& white, Json terms,
                                    const std::vector<std::string>& moves) {
    terms["color"] = "black";
    std::string game = black.send("create", terms).at("game");
    EXPECT_EQ(white.send("join", {{"game", game}})["type"], "ok");

    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        Player& mover = ply % 2 == 0 ? black : white;
        EXPECT_EQ(mover.send("move", {{"game", game}, {"ply", ply}, {"at", moves[ply]}})["type"],
                  "ok");
    }
    return game;
}

}  // namespace sebaris::server::simulation
