// Seeks over time.
#include "sebaris/accounts/events.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

using Lobby = FeatureTest;

TEST_F(Lobby, DistantRatingsArePairedOnlyAfterAWait) {
    Player& ana = player("ana");
    Player& ben = player("ben");
    const std::string game = begin_game(ana, ben, {{"rated", true}}, {"h8", "h9"});
    ben.send("resign", {{"game", game}});
    ana.take("started");

    ana.send("seek", {{"rated", true}});
    ben.send("seek", {{"rated", true}});
    EXPECT_THAT(ana.take("started"), IsEmpty());

    server.wait(1min);
    EXPECT_EQ(ana.take("started").size(), 1);
    EXPECT_EQ(ana.ask("GET", "/lobby").body["seeks"], Json::array());
}

TEST_F(Lobby, ASeekStandsUntilItsOwnersLastSocketCloses) {
    Player& ana = player("ana");
    Player& anas_phone = stranger();
    anas_phone.send("hello", {{"token", ana.token}});
    ana.send("seek");

    ana.hang_up();
    server.wait(1s);
    EXPECT_EQ(ana.ask("GET", "/lobby").body["seeks"].size(), 1);

    anas_phone.hang_up();
    server.wait(1s);
    EXPECT_EQ(ana.ask("GET", "/lobby").body["seeks"].size(), 0);
}

Task<> fail_for_ana(Context& /*context*/, const accounts::Greeted& greeted) {
    if (greeted.session.account().name == "ana") throw StoreUnavailable("the disk is down");
    co_return;
}

/// Ana's hello fails after her socket is logged in, and before any feature has welcomed it.
class FailedHello : public FeatureTest {
protected:
    FailedHello() : FeatureTest({}, features()) {}

    static const Registry& features() {
        static const Registry all = [] {
            Registry registry;
            registry.listeners.add(fail_for_ana);
            install_features(registry);
            return registry;
        }();
        return all;
    }
};

TEST_F(FailedHello, StillHearsOfTheGameThatItsSeekBegins) {
    Player& ana = stranger();
    const Json login = ana.ask("POST", "/accounts", {{"name", "ana"}, {"password", password}}).body;
    EXPECT_EQ(ana.send("hello", {{"token", login["token"]}})["code"], "busy");
    EXPECT_THAT(std::exchange(server.troubles, {}), ElementsAre("the disk is down"));

    ana.send("seek");
    player("ben").send("seek");

    EXPECT_EQ(ana.take("started").size(), 1);
}

}  // namespace
}  // namespace sebaris::server::simulation
