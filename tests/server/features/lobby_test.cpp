// Seeks over time.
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

}  // namespace
}  // namespace sebaris::server::simulation
