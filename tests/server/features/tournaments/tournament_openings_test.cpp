// Tournaments under Renju's openings, in which colours change hands and old clients cannot play.
#include "tournament_test.hpp"

namespace sebaris::server::simulation {
namespace {

class RenjuTournament : public TournamentTest, public testing::WithParamInterface<const char*> {
protected:
    void gather_for_renju(int count, const std::string& format = "swiss") {
        gather(count, {{"format", format}, {"rule", "renju"}, {"opening", GetParam()}});
    }

    /// The first player's stones, up to the other's first choice.
    void open(const Json& pairing) {
        int ply = 0;
        for (const char* at : {"h8", "h9", "j8"}) {
            if (game_at(pairing)["phase"] != "place") break;
            named(pairing["first"])
                .send("move", {{"game", pairing["game"]}, {"ply", ply++}, {"at", at}});
        }
        ASSERT_EQ(game_at(pairing)["phase"], "swap");
    }

    void take_black(const Json& pairing) {
        const Json choice{
            {"game", pairing["game"]}, {"choice", "black"}, {"step", game_at(pairing)["step"]}};
        ASSERT_EQ(named(pairing["second"]).send("choose", choice)["type"], "ok");
    }

    /// Another socket of the player's.
    Player& connect(const std::string& name, int protocol) {
        Player& socket = stranger(protocol);
        socket.send("hello", {{"token", named(name).token}});
        return socket;
    }

    void switch_to_old_client(const std::string& name) {
        connect(name, 1);
        named(name).hang_up();
        server.wait(1ms);
    }
};

TEST_P(RenjuTournament, AResultFollowsThePlayersThroughASwap) {
    gather_for_renju(2);
    start();
    const Json pairing = board();
    open(pairing);
    take_black(pairing);
    named(pairing["first"]).send("resign", {{"game", pairing["game"]}});

    const std::string winner = pairing["second"];
    EXPECT_EQ(game_at(pairing)["result"]["winner"], "black");
    EXPECT_EQ(board()["first"], pairing["first"]);
    EXPECT_EQ(board()["result"], "second");
    EXPECT_EQ(line_of(winner)["score"], 1);

    EXPECT_THAT(file("sgf"), testing::AllOf(HasSubstr("PB[" + winner + "]"), HasSubstr("RE[B+")));
    EXPECT_THAT(file("trf"), testing::ContainsRegex(winner + "[^\n]* b 1"));
}

TEST_P(RenjuTournament, OneWhoNeverAnswersTheFirstStonesForfeits) {
    gather_for_renju(2);
    start();
    open(board());
    server.wait(31s);

    EXPECT_EQ(board()["result"], "first");
    EXPECT_EQ(board()["forfeit"], true);
    EXPECT_EQ(line_of(board()["second"])["state"], "absent");
}

TEST_P(RenjuTournament, OneWhoHasOnlySwappedHasShownUp) {
    gather_for_renju(2);
    start();
    open(board());
    take_black(board());
    server.wait(11min);

    EXPECT_EQ(game_at(board())["result"]["reason"], "timeout");
    EXPECT_EQ(board()["result"], "second");
    EXPECT_EQ(board()["forfeit"], false);
}

TEST_P(RenjuTournament, NobodyJoinsWhoIsOnlineOnlyWithAnOldClient) {
    gather_for_renju(0);
    switch_to_old_client("p1");
    switch_to_old_client("p2");
    EXPECT_EQ(join(named("p1")), "409 client_outdated");
    EXPECT_EQ(verdict_of(named("p2").ask("POST", path("/players?protocol=2"))), "200");

    connect("p1", 2);
    EXPECT_EQ(join(named("p1")), "200");
    named("offline").hang_up();
    server.wait(1ms);
    EXPECT_EQ(join(named("offline")), "200");
}

TEST_P(RenjuTournament, OneWhoTurnsToAnOldClientIsNotPaired) {
    gather_for_renju(3);
    switch_to_old_client("p1");
    start();
    EXPECT_EQ(round(1).size(), 1);
    EXPECT_EQ(line_of("p1")["state"], "absent");
    EXPECT_EQ(line_of("p1")["game"], nullptr);
}

TEST_P(RenjuTournament, AnArenaWaitsUntilTheyHaveANewOne) {
    gather_for_renju(2, "arena");
    switch_to_old_client("p1");
    start();
    EXPECT_THAT(round(1), IsEmpty());

    Player& updated = connect("p1", 2);
    server.wait(2s);
    EXPECT_EQ(updated.take("started").size(), 1);
}

INSTANTIATE_TEST_SUITE_P(Openings, RenjuTournament, testing::Values("taraguchi10", "soosyrv8"));

}  // namespace
}  // namespace sebaris::server::simulation
