// A feature that the server has never heard of, joined to it by one `install()`.
#include "sebaris/accounts/events.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/games/events.hpp"
#include "sebaris/protocol/descriptions.hpp"
#include "sebaris/protocol/moderation.hpp"
#include "sebaris/protocol/terms.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

struct Knock : protocol::AboutGame {
    static constexpr std::string_view type = "knock";
};
SEBARIS_FIELDS(Knock, (protocol::AboutGame), ())

constexpr Refusal nobody_home{404, "nobody_home", "Nobody answers that door."};

struct Doorbell final : Service {
    explicit Doorbell(Context& /*context*/) {}

    int minutes = 0;
    int greetings = 0;
};

server::Reply get_room(Call& call) {
    if (call.parameter("room") == "cellar") co_return nobody_home;

    const protocol::Blocks names{{call.parameter("house"), call.parameter("room")}};
    co_return answer(names);
}

Outcome on_knock(SocketSession& session, const Knock& knock) {
    if (knock.game == "cellar") co_return nobody_home;
    co_return protocol::event::Ok{.game = knock.game, .name = session.account().name};
}

Task<> count_minute(Context& context) {
    ++context.service<Doorbell>().minutes;
    co_return;
}

Task<> count_greeting(Context& context, const accounts::Greeted& /*greeted*/) {
    ++context.service<Doorbell>().greetings;
    co_return;
}

/// Fails while the table `visits` is missing.
void note_visit(Connection& db, const games::GameEnded& ended) {
    db.execute("INSERT INTO visits VALUES ($1)", ended.game);
}

const Registry& with_doorbell() {
    static const Registry all = [] {
        Registry registry = all_features();
        registry.route("GET", "/api/v1/houses/{house}/rooms/{room}", Access::open, get_room);
        registry.command(Access::login, on_knock);
        registry.job(1min, count_minute);
        registry.listeners.add(count_greeting);
        registry.hooks.add(note_visit);
        return registry;
    }();
    return all;
}

class NewFeature : public FeatureTest {
protected:
    NewFeature() : FeatureTest({}, with_doorbell()) {}
};

TEST_F(NewFeature, ItsRouteTakesSeveralNamedParametersAndGivesItsOwnRefusal) {
    Player& visitor = stranger();

    EXPECT_EQ(visitor.ask("GET", "/houses/a%2Fb/rooms/hall").body["names"],
              Json::array({"a/b", "hall"}));
    EXPECT_EQ(visitor.ask("GET", "/houses/a/rooms/cellar").body["code"], "nobody_home");
    EXPECT_EQ(visitor.ask("GET", "/houses//rooms/hall").body["code"], "not_found");
    EXPECT_EQ(visitor.ask("PUT", "/houses/a/rooms/hall").status, 405);
}

TEST_F(NewFeature, ItsCommandIsReadGuardedAndAnswered) {
    EXPECT_EQ(stranger().send("knock", {{"game", "g"}})["code"], "unauthorized");

    Player& ana = player("ana");
    EXPECT_EQ(ana.send("knock", {{"game", "g"}}),
              (Json{{"type", "ok"}, {"id", 1}, {"game", "g"}, {"name", "ana"}}));
    EXPECT_EQ(ana.send("knock", {{"game", "cellar"}})["code"], "nobody_home");
    EXPECT_EQ(ana.send("knock")["code"], "bad_message");
}

TEST_F(NewFeature, ItsJobAndItsListenerShareItsService) {
    player("ana");
    player("ben");
    server.wait(150s);

    EXPECT_EQ(server.context().service<Doorbell>().minutes, 3);
    EXPECT_EQ(server.context().service<Doorbell>().greetings, 2);
}

TEST_F(NewFeature, ItsHookCommitsWithTheGamesEndOrUndoesIt) {
    Player& ana = player("ana");
    const std::string game = begin_game(ana, player("ben"), {{"rated", true}}, {"h8", "h9"});

    EXPECT_EQ(ana.send("resign", {{"game", game}})["code"], "busy");
    EXPECT_THAT(std::exchange(server.troubles, {}), ElementsAre(HasSubstr("visits")));
    EXPECT_EQ(ana.ask("GET", "/games/" + game).body["status"], "playing");
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM ratings"), 0);

    server.database().ask("CREATE TABLE visits (game TEXT)");
    for (int repeat = 0; repeat < 2; ++repeat) {
        ana.send("resign", {{"game", game}});
    }
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM visits"), 1);
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM ratings"), 2);
}

TEST(Features, EveryRouteIsDescribedAndEveryDescribedOneIsThere) {
    const Json description = Json::parse(protocol::openapi_json());
    std::vector<std::string> described;
    for (const auto& [path, methods] : description.at("paths").items()) {
        for (const char* method : {"get", "post", "put", "patch", "delete"}) {
            if (methods.contains(method)) described.push_back(method + (' ' + path));
        }
    }

    constexpr std::string_view api = "/api/v1";
    std::vector<std::string> installed;
    for (const Route& route : all_features().routes) {
        std::string_view path = route.path;
        if (path.starts_with(api)) path.remove_prefix(api.size());
        // AsyncAPI describes the socket.
        if (path != "/ws")
            installed.push_back(domain::folded(route.method) + ' ' + std::string(path));
    }
    EXPECT_THAT(installed, testing::UnorderedElementsAreArray(described));
}

}  // namespace
}  // namespace sebaris::server::simulation
