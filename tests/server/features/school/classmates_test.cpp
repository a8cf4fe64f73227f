// Whom a pupil plays and chats with, and what happens when their class changes under a game.
#include "school_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Classmates : public School {
protected:
    static Json say(Player& speaker, const std::string& game, const std::string& text) {
        return speaker.send("chat", {{"game", game}, {"text", text}});
    }

    static std::vector<std::string> each(const char* field, const Json& list) {
        std::vector<std::string> values;
        for (const Json& entry : list) {
            values.push_back(entry[field]);
        }
        return values;
    }

    static std::vector<std::string> heard_by(Player& reader) {
        return each("text", reader.take("chat"));
    }

    static std::vector<std::string> log_for(Player& reader, const std::string& game) {
        reader.send("get_chat", {{"game", game}});
        return each("text", reader.take("chat_log").at(0)["lines"]);
    }

    std::string class_game(const Json& terms = Json::object()) {
        return begin_game(puteri, putera, terms, {"h8", "h9"});
    }

    static void watch(Player& spectator, const std::string& game) {
        EXPECT_EQ(spectator.send("watch", {{"game", game}})["type"], "ok");
        spectator.take("state");
    }
};

TEST_F(Classmates, ArePairedOnlyWithEachOtherAndTheirTeacher) {
    for (Player* seeker : {&outsider, &puteri, &other_pupil}) {
        seeker->send("seek");
    }
    server.wait(30s);
    EXPECT_EQ(server.database().ask("SELECT count(*) FROM games"), 0);

    putera.send("seek");
    server.wait(2s);
    EXPECT_EQ(puteri.take("started").size(), 1);

    outsider.send("cancel_seek");
    other_teacher.send("seek");
    server.wait(2s);
    EXPECT_EQ(other_pupil.take("started").size(), 1);
}

TEST_F(Classmates, MayPlayTheComputerAndHouseBotsButNoOutsider) {
    EXPECT_EQ(puteri.send("create", {{"computer", "easy"}})["type"], "ok");
    EXPECT_EQ(puteri.send("challenge", {{"name", "Bot~Tupai"}})["type"], "ok");
    EXPECT_EQ(puteri.send("challenge", {{"name", "cikgu"}})["type"], "ok");

    const Json invitation = outsider.send("create")["game"];
    const Json seek = outsider.send("seek")["seek"];
    EXPECT_EQ(puteri.send("challenge", {{"name", "asing"}})["code"], "outside_class");
    EXPECT_EQ(puteri.send("join", {{"game", invitation}})["code"], "outside_class");
    EXPECT_EQ(puteri.send("accept_seek", {{"seek", seek}})["code"], "outside_class");
}

TEST_F(Classmates, HaveALobbyOfTheirOwnWhichTheirTeacherSeesBesideThePublicOne) {
    for (Player* watcher : {&outsider, &classmate, &teacher, &other_pupil}) {
        watcher->send("watch_lobby");
    }
    outsider.send("seek", {{"rule", "renju"}});
    teacher.send("seek", {{"rule", "standard"}});
    server.wait(1s);
    outsider.take("lobby");

    const std::string game = class_game();
    puteri.send("seek");
    server.wait(1s);

    const Json of_class = classmate.take("lobby").back();
    EXPECT_THAT(each("name", of_class["seeks"]), ElementsAre("cikgu", "puteri"));
    EXPECT_THAT(each("game", of_class["games"]), ElementsAre(game));
    EXPECT_THAT(each("name", teacher.take("lobby").back()["seeks"]),
                ElementsAre("cikgu", "puteri", "asing"));
    EXPECT_THAT(other_pupil.take("lobby").back()["seeks"], IsEmpty());
    EXPECT_THAT(outsider.take("lobby"), IsEmpty());

    move_to_class_b("puteri");
    server.wait(1s);
    EXPECT_THAT(each("name", other_pupil.take("lobby").back()["seeks"]), ElementsAre("puteri"));
    EXPECT_THAT(classmate.take("lobby").back().dump(), testing::Not(HasSubstr("puteri")));
}

TEST_F(Classmates, GetTheirLobbyWhenTheySayHelloAfterAskingForIt) {
    puteri.send("seek");
    Player& late = stranger();
    late.send("watch_lobby");
    server.wait(1s);
    EXPECT_THAT(late.take("lobby").back()["seeks"], IsEmpty());

    late.send("hello", {{"token", putera.token}});
    server.wait(1s);
    EXPECT_THAT(each("name", late.take("lobby").back()["seeks"]), ElementsAre("puteri"));
}

TEST_F(Classmates, FindOnlineOnlyThoseWhomTheyMayPlay) {
    auto online = each("name", other_pupil.ask("GET", "/players?online=true").body["players"]);
    EXPECT_EQ(std::erase_if(online, [](const auto& name) { return name.starts_with("Bot~"); }), 6);
    EXPECT_THAT(online, ElementsAre("jiran", "ustaz"));
}

TEST_F(Classmates, WatchOutsidersPlayWithNoPartInTheirChat) {
    const std::string game = begin_game(outsider, teacher, Json::object(), {"h8", "h9"});
    watch(puteri, game);
    say(outsider, game, "hello, child");
    say(teacher, game, "your move");

    EXPECT_THAT(heard_by(puteri), IsEmpty());
    EXPECT_THAT(log_for(puteri, game), IsEmpty());
    EXPECT_EQ(say(puteri, game, "hello")["code"], "outside_class");
}

TEST_F(Classmates, ChatAsPlayersAndSpectatorsUntilTheTeacherTurnsItOff) {
    const std::string game = class_game();
    watch(classmate, game);
    say(puteri, game, "one");
    say(teacher, game, "two");
    EXPECT_THAT(heard_by(classmate), ElementsAre("one", "two"));
    EXPECT_THAT(heard_by(putera), ElementsAre("one"));

    server.run(database().write(accounts::sql::set_circle_chat, class_a, false));
    for (Player* speaker : {&puteri, &classmate, &teacher}) {
        EXPECT_EQ(say(*speaker, game, "three")["reason"], "class");
        EXPECT_EQ(speaker->send("get_chat", {{"game", game}})["code"], "chat_off");
    }
    EXPECT_EQ(say(teacher, begin_game(teacher, outsider), "elsewhere")["type"], "ok");

    server.run(database().write(accounts::sql::set_circle_chat, class_a, true));
    EXPECT_THAT(log_for(classmate, game), ElementsAre("one", "two"));
}

TEST_F(Classmates, OfAPupilInTwoClassesDoNotHearEachOther) {
    server.run(database().write(accounts::sql::join_circle, class_b, id_of("puteri")));
    const std::string game = puteri.send("create", {{"computer", "easy"}})["game"];
    watch(classmate, game);
    watch(other_pupil, game);

    say(classmate, game, "from a");
    say(other_pupil, game, "from b");
    EXPECT_THAT(heard_by(classmate), ElementsAre("from a"));
    EXPECT_THAT(log_for(other_pupil, game), ElementsAre("from b"));
}

TEST_F(Classmates, WhoTakeTheirTeachersInvitationAreNotSeenByThoseWhoWatchedIt) {
    const std::string game = teacher.send("create", {{"color", "black"}})["game"];
    for (Player* spectator : {&outsider, &classmate, &puteri}) {
        watch(*spectator, game);
    }

    puteri.send("join", {{"game", game}});
    teacher.send("move", {{"game", game}, {"ply", 0}, {"at", "h8"}});
    say(teacher, game, "hello");

    for (const char* type : {"state", "moved", "chat", "presence"}) {
        EXPECT_THAT(outsider.take(type), IsEmpty());
    }
    for (Player* insider : {&classmate, &puteri}) {
        EXPECT_EQ(insider->take("state").at(0)["white"], "puteri");
        EXPECT_EQ(insider->take("moved").size(), 1);
    }
}

TEST_F(Classmates, AreHiddenFromOneWhoBeginsToWatchAsTheyJoin) {
    for (int steps = 0; steps < 12; ++steps) {
        const std::string game = teacher.send("create")["game"];
        for (const bool joins_first : {steps % 2 == 0, steps % 2 != 0}) {
            (joins_first ? puteri : outsider)
                .start_sending(joins_first ? "join" : "watch", {{"game", game}});
            server.step(steps / 2);
        }
        server.wait(1ms);
        teacher.send("abort", {{"game", game}});

        EXPECT_THAT(Json(outsider.take("state")).dump(), testing::Not(HasSubstr("puteri")));
        EXPECT_THAT(outsider.take("ended"), IsEmpty());
    }
}

TEST_F(Classmates, WhoArePartedFinishTheirGameWithNoChatOrRematch) {
    const std::string game = class_game({{"clock", {{"days", 3}}}});
    const Json challenge = classmate.send("challenge", {{"name", "puteri"}})["game"];
    watch(classmate, game);
    watch(teacher, game);
    puteri.send("hello", {{"token", puteri.token}});
    classmate.ask("PUT", "/me/blocks/putera");

    move_to_class_b("puteri");
    EXPECT_EQ(puteri.take("challenge_ended").at(0)["game"], challenge);
    EXPECT_EQ(puteri.send("move", {{"game", game}, {"ply", 2}, {"at", "a1"}})["type"], "ok");
    EXPECT_THAT(classmate.take("moved"), IsEmpty());
    EXPECT_EQ(teacher.take("moved").size(), 1);
    EXPECT_EQ(say(putera, game, "bye")["code"], "outside_class");

    puteri.send("resign", {{"game", game}});
    EXPECT_EQ(putera.send("offer", {{"game", game}, {"what", "rematch"}})["code"],
              "no_such_player");
    EXPECT_EQ(putera.ask("GET", "/games/" + game + "?protocol=2").status, 200);
    EXPECT_THAT(
        each("game", other_teacher.ask("GET", "/players/puteri/games?protocol=2").body["games"]),
        ElementsAre(game));
    EXPECT_THAT(other_pupil.ask("GET", "/players/puteri/games?protocol=2").body["games"],
                IsEmpty());

    move_to_class_b("putera");
    EXPECT_THAT(classmate.ask("GET", "/me/blocks").body["names"], IsEmpty());
}

TEST_F(Classmates, StopHearingAGameWhenTheyAreMovedOrTheirSocketChangesHands) {
    const std::string game = class_game();
    watch(classmate, game);
    watch(teacher, game);

    move_to_class_b("rakan");
    teacher.send("hello", {{"token", outsider.token}});
    puteri.send("move", {{"game", game}, {"ply", 2}, {"at", "a1"}});
    EXPECT_THAT(classmate.take("moved"), IsEmpty());
    EXPECT_THAT(teacher.take("moved"), IsEmpty());
}

TEST_F(Classmates, TakeTheirPlacesOnTheBoardsOnceReleasedAndTheirGamesOpenOnceBothAre) {
    const std::string board = "/leaderboard?board=rating&provisional=true";
    const std::string game = class_game({{"rated", true}});
    say(classmate, game, "well played");
    putera.send("resign", {{"game", game}});
    EXPECT_THAT(puteri.ask("GET", board).body["entries"], IsEmpty());

    release("puteri");
    EXPECT_THAT(each("name", outsider.ask("GET", board).body["entries"]), ElementsAre("puteri"));
    EXPECT_EQ(outsider.send("challenge", {{"name", "puteri"}})["type"], "ok");
    EXPECT_EQ(outsider.ask("GET", "/games/" + game).status, 404);
    EXPECT_EQ(puteri.ask("GET", "/players/putera").status, 404);

    release("putera");
    EXPECT_EQ(outsider.ask("GET", "/games/" + game).status, 200);
    EXPECT_THAT(log_for(outsider, game), IsEmpty());
}

TEST_F(Classmates, AMutedPlayerReadsButDoesNotSpeakUntilTheMuteEnds) {
    const std::string game = begin_game(outsider, teacher, Json::object(), {"h8", "h9"});
    const auto until = server.context().scheduler.wall_time() + 1min;
    run_sql("UPDATE players SET muted_until = " + std::to_string(until.time_since_epoch().count()) +
            " WHERE name = 'asing'");

    EXPECT_EQ(say(outsider, game, "rude")["code"], "muted");
    say(teacher, game, "calm down");
    server.wait(1min);
    say(outsider, game, "sorry");
    EXPECT_THAT(heard_by(outsider), ElementsAre("calm down", "sorry"));
}

}  // namespace
}  // namespace sebaris::server::simulation
