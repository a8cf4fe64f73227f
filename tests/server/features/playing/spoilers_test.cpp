// One address cannot spoil the lobby for the rest, and a class behind one meets no limit.
#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Spoilers : public FeatureTest {
protected:
    static constexpr const char* den = "192.0.2.1";
    static constexpr const char* school = "192.0.2.2";
    static constexpr int pupils = 40;

    static Json clock_of(int seconds) {
        return {{"clock", {{"initial_s", seconds}, {"increment_s", 0}}}};
    }

    /// A guest at an address of their own.
    Player& outsider() { return guest("outside " + std::to_string(++outsiders_)); }

    /// Gives the answer to `taker`. A seek that is refused is withdrawn.
    Json take_seek_of(Player& seeker, Player& taker) {
        const Json seek = seeker.send("seek", clock_of(180)).at("seek");
        Json answer = taker.send("accept_seek", {{"seek", seek}});
        seeker.send("cancel_seek");
        return answer;
    }

    /// Makes the move of whichever of `players` is to move, if one is.
    static void move_once(const Json& game, int ply, std::initializer_list<Player*> players) {
        for (Player* each : players) {
            each->send("move", {{"game", game}, {"ply", ply}, {"at", ply == 0 ? "h8" : "h9"}});
        }
    }

    /// Gives how many of 8 seeks were spoilt.
    int spoil(const std::function<Player&()>& next_spoiler, const std::string& way) {
        int spoilt = 0;
        for (int seeks = 0; seeks < 8; ++seeks) {
            Player& victim = outsider();
            Player& spoiler = next_spoiler();
            const Json answer = take_seek_of(victim, spoiler);
            if (answer["type"] == "error") {
                EXPECT_EQ(answer["reason"], "too_many_aborts");
                continue;
            }

            ++spoilt;
            move_once(answer["game"], 0, {&victim});
            if (way == "time out") {
                server.wait(31s);
            } else if (way == "be given up on") {
                server.wait(11s);
                victim.send("abort", answer);
            } else {
                spoiler.send(way, answer);
            }
        }
        return spoilt;
    }

    int spoil_with_fresh_guests(const std::string& way = "abort") {
        return spoil([this]() -> Player& { return guest(den); }, way);
    }

    std::int64_t rows(const std::string& of) {
        return server.database().ask("SELECT count(*) FROM " + of);
    }

private:
    int outsiders_ = 0;
};

TEST_F(Spoilers, APlayerWhoAbortsIsStoppedForAsLongAsTheRefusalSays) {
    Player& spoiler = guest(den);
    EXPECT_EQ(spoil([&]() -> Player& { return spoiler; }, "abort"), 4);

    const Json refused = spoiler.send("seek");
    EXPECT_EQ(refused["code"], "rate_limited");
    EXPECT_EQ(spoiler.send("create")["type"], "ok");

    server.wait(Millis(refused.at("retry_after_ms").get<int>()));
    EXPECT_EQ(spoiler.send("seek")["type"], "ok");
}

TEST_F(Spoilers, AGameResignedAfterTwoStonesMakesUpForNoAbort) {
    Player& spoiler = guest(den);
    for (int aborts = 0; aborts < 4; ++aborts) {
        Player& victim = outsider();
        const Json game = take_seek_of(victim, spoiler);
        move_once(game.at("game"), 0, {&victim, &spoiler});
        move_once(game.at("game"), 1, {&victim, &spoiler});
        spoiler.send("resign", game);

        spoiler.send("abort", take_seek_of(outsider(), spoiler));
    }

    EXPECT_EQ(spoiler.send("seek")["reason"], "too_many_aborts");
}

TEST_F(Spoilers, FreshGuestsWhoResignAtOnceAreStopped) {
    EXPECT_EQ(spoil_with_fresh_guests("resign"), 5);
}

TEST_F(Spoilers, FreshGuestsWhoLetGamesTimeOutAreStopped) {
    EXPECT_EQ(spoil_with_fresh_guests("time out"), 5);
}

TEST_F(Spoilers, AVictimWhoGivesUpWaitingIsNotBlamed) {
    EXPECT_EQ(spoil_with_fresh_guests("be given up on"), 5);
}

TEST_F(Spoilers, APersonCannotTakeEverySeekBeforeAbortingAny) {
    Player& spoiler = guest(den);
    for (int seeks = 0; seeks < 5; ++seeks) {
        EXPECT_EQ(take_seek_of(outsider(), spoiler)["type"], "ok");
    }
    EXPECT_EQ(take_seek_of(outsider(), spoiler)["reason"], "too_many_unstarted");
}

TEST_F(Spoilers, ThoseWhoShareASpoilersAddressMeetOnlyEachOther) {
    EXPECT_EQ(spoil_with_fresh_guests(), 5);
    Player& neighbour = guest(den);
    Player& other = outsider();

    const Json seek = neighbour.send("seek").at("seek");
    EXPECT_EQ(other.ask("GET", "/lobby").body["seeks"], Json::array());
    EXPECT_EQ(other.send("accept_seek", {{"seek", seek}})["code"], "no_such_seek");

    other.send("seek");
    server.wait(2s);
    EXPECT_THAT(neighbour.take("started"), IsEmpty());

    guest(den).send("seek");
    EXPECT_EQ(neighbour.take("started").size(), 1);
    EXPECT_THAT(other.take("started"), IsEmpty());
}

TEST_F(Spoilers, AClassMayAllAbortAmongThemselvesAndAQuarterOfTheirGamesWithOthers) {
    std::vector<Player*> all(pupils);
    std::ranges::generate(all, [this] { return &guest(school); });

    for (int pupil = 0; pupil < pupils; ++pupil) {
        const Json game = take_seek_of(*all[(pupil + 1) % pupils], *all[pupil]);
        const Json rematch{{"game", game.at("game")}, {"what", "rematch"}};
        all[pupil]->send("abort", game);
        EXPECT_EQ(all[pupil]->send("offer", rematch)["type"], "ok");
    }

    for (int pupil = 0; pupil < pupils; ++pupil) {
        Player& other = outsider();
        const Json game = take_seek_of(other, *all[pupil]);
        ASSERT_EQ(game["type"], "ok") << pupil;

        if (pupil % 4 == 0) {
            all[pupil]->send("abort", game);
        } else {
            move_once(game["game"], 0, {&other, all[pupil]});
            move_once(game["game"], 1, {&other, all[pupil]});
        }
    }
}

TEST_F(Spoilers, AFloodOfSeeksLeavesAnOlderOneListed) {
    const Json seek = outsider().send("seek").at("seek");
    for (int seeks = 0; seeks < 104;) {
        Player& spoiler = guest(den);
        for (const int last = seeks + 8; seeks < last; ++seeks) {
            spoiler.send("seek", clock_of(60 + seeks));
        }
    }

    const Json listed = stranger().ask("GET", "/lobby").body["seeks"];
    EXPECT_EQ(listed.size(), 100);
    EXPECT_EQ(listed.at(0)["seek"], seek);
}

TEST_F(Spoilers, APestsChallengesShutOutNoFriendAndABlockClearsThem) {
    Player& ana = player("ana");
    Player& pest = player("pest", 1, school);
    const Json to_ana{{"name", "ana"}};
    for (int sent = 0; sent < 50; ++sent) {
        if (sent >= 20) server.wait(5s);
        ASSERT_EQ(pest.send("challenge", to_ana)["type"], "ok");
    }

    EXPECT_EQ(guest(school).send("challenge", to_ana)["type"], "ok");

    ana.ask("PUT", "/me/blocks/pest");
    Player& anas_phone = stranger();
    anas_phone.send("hello", {{"token", ana.token}});
    EXPECT_EQ(ana.take("challenge_ended").size(), 50);
    EXPECT_EQ(anas_phone.take("challenge").size(), 1);
}

TEST_F(Spoilers, ChallengesFromFreshGuestsLeaveRoomForOtherAddresses) {
    player("ana");
    const Json to_ana{{"name", "ana"}};
    for (int sent = 0; sent < 50; ++sent) {
        ASSERT_EQ(guest(den).send("challenge", to_ana)["type"], "ok");
    }

    EXPECT_EQ(guest(den).send("challenge", to_ana)["code"], "limit_reached");
    EXPECT_EQ(outsider().send("challenge", to_ana)["type"], "ok");
}

TEST_F(Spoilers, ALoopOfAbortsAndRematchesIsStopped) {
    Player& one = guest(den);
    Player& other = guest(den);
    Json asked{{"game", begin_game(one, other)}, {"what", "rematch"}};

    for (int rematches = 0; rematches < 5; ++rematches) {
        one.send("abort", asked);
        one.send("offer", asked);
        asked["game"] = other.send("accept", asked).at("game");
    }

    one.send("abort", asked);
    EXPECT_EQ(one.send("offer", asked)["reason"], "too_many_aborts");
}

TEST_F(Spoilers, FreshGuestsShareOneAllowanceOfChat) {
    const Json line{{"game", begin_game(outsider(), outsider())}, {"text", "hai"}};
    for (int guests = 0; guests < 100; ++guests) {
        Player& talker = guest(den);
        for (int lines = 0; lines < 6; ++lines) {
            ASSERT_EQ(talker.send("chat", line)["type"], "ok");
        }
    }

    Player& last = guest(den);
    Json answer;
    for (int lines = 0; lines < 8; ++lines) {
        answer = last.send("chat", line);
    }
    EXPECT_EQ(answer["code"], "rate_limited");
    EXPECT_EQ(outsider().send("chat", line)["type"], "ok");
}

TEST_F(Spoilers, AnAddressIsKeptOnlyWhileItsChallengeOrGameLasts) {
    Player& ana = player("ana", 1, school);
    Player& other = outsider();
    const Json challenge = other.send("challenge", {{"name", "ana"}});
    EXPECT_EQ(rows("seats WHERE address IS NOT NULL"), 1);

    ana.send("join", challenge);
    const Json game = take_seek_of(other, ana);
    move_once(game["game"], 0, {&other, &ana});
    move_once(game["game"], 1, {&other, &ana});
    EXPECT_EQ(rows("seats WHERE address IS NOT NULL"), 2);

    ana.send("resign", game);
    EXPECT_EQ(rows("seats WHERE address IS NOT NULL") + rows("seeks"), 0);
}

}  // namespace
}  // namespace sebaris::server::simulation
