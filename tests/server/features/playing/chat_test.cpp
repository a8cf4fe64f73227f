// What is kept of a game's chat, for whom, and for how long.
#include "sebaris/core/sql/pruning.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class ChatLog : public FeatureTest {
protected:
    ChatLog() : FeatureTest({.enforced = false}) {}

    void say(Player& speaker, const std::string& text) {
        EXPECT_EQ(speaker.send("chat", {{"game", game}, {"text", text}, {"key", text}})["type"],
                  "ok");
    }

    std::vector<std::string> read_by(Player& reader) {
        reader.send("get_chat", {{"game", game}});
        const Json lines = reader.take("chat_log").at(0)["lines"];

        std::vector<std::string> texts;
        for (const Json& line : lines) {
            texts.push_back(line["text"]);
        }
        return texts;
    }

    std::int64_t stored_lines() { return server.database().ask("SELECT count(*) FROM chat"); }

    Player& ana = player("ana");
    Player& ben = player("ben");
    Player& cleo = player("cleo");
    const std::string game = begin_game(ana, ben, Json::object(), {"h8", "h9"});
};

TEST_F(ChatLog, HasWhatWasMissedOnceAndComesOnlyWhenAskedFor) {
    say(ana, "before");
    ben.hang_up();
    say(ana, "meanwhile");
    say(ana, "meanwhile");

    Player& back = stranger();
    back.send("hello", {{"token", ben.token}});
    back.send("watch", {{"game", game}});
    EXPECT_THAT(back.take("chat"), IsEmpty());
    EXPECT_THAT(back.take("chat_log"), IsEmpty());
    EXPECT_THAT(read_by(back), ElementsAre("before", "meanwhile"));
}

TEST_F(ChatLog, NumbersALineAsItsEventDid) {
    say(ana, "hello");
    Json line = ben.take("chat").at(0);
    line.erase("type");
    line.erase("game");

    ben.send("get_chat", {{"game", game}});
    EXPECT_EQ(ben.take("chat_log").at(0)["lines"], Json::array({line}));
}

TEST_F(ChatLog, KeepsSpectatorsFromPlayersAndTheBlockedFromTheirBlockers) {
    say(ana, "hello");
    say(cleo, "a1 wins");
    say(ben, "rude");
    ana.ask("PUT", "/me/blocks/ben");

    EXPECT_THAT(read_by(ana), ElementsAre("hello"));
    EXPECT_THAT(read_by(ben), ElementsAre("hello", "rude"));
    EXPECT_THAT(read_by(cleo), ElementsAre("hello", "a1 wins", "rude"));
}

TEST_F(ChatLog, IsOnlyForThePlayersFromTenMinutesAfterTheEnd) {
    say(ana, "good game");
    ana.send("resign", {{"game", game}});
    server.wait(9min);
    EXPECT_THAT(read_by(stranger()), ElementsAre("good game"));

    server.wait(2min);
    EXPECT_THAT(read_by(stranger()), IsEmpty());
    EXPECT_THAT(read_by(ben), ElementsAre("good game"));
}

TEST_F(ChatLog, IsBoundedAndSpectatorsCannotPushOutThePlayers) {
    say(ana, "hello");
    for (int count = 1; count <= 205; ++count) {
        say(cleo, std::to_string(count));
    }

    EXPECT_EQ(stored_lines(), 201);
    EXPECT_THAT(read_by(ben), ElementsAre("hello"));
    const auto lines = read_by(cleo);
    EXPECT_EQ(lines.size(), 100);
    EXPECT_EQ(lines.back(), "205");
}

TEST_F(ChatLog, IsInItsSpeakersExportAndGoesWithTheirAccount) {
    say(ana, "mine");
    say(ben, "theirs");

    const Json exported = ana.ask("GET", "/me/export").body["chat"];
    ASSERT_EQ(exported.size(), 1);
    EXPECT_EQ(exported[0]["text"], "mine");
    EXPECT_EQ(exported[0]["game"], game);

    ana.ask("DELETE", "/me", {{"password", password}});
    EXPECT_EQ(stored_lines(), 1);
    EXPECT_THAT(read_by(ben), ElementsAre("theirs"));
}

void prune_by_date(Connection& db, WallTime date) {
    db.fire(Pruning{.date = date, .login_life = std::chrono::days(90)});
}

Task<> prune_as_of(Context& context, Millis later) {
    const WallTime date = context.scheduler.wall_time() + later;
    co_await context.database.write(prune_by_date, date);
}

TEST_F(ChatLog, IsPrunedAfterThirtyDays) {
    say(ana, "hello");

    server.run(prune_as_of(server.context(), 30 * 24h - 1min));
    EXPECT_EQ(stored_lines(), 1);
    server.run(prune_as_of(server.context(), 30 * 24h + 1min));
    EXPECT_EQ(stored_lines(), 0);
}

}  // namespace
}  // namespace sebaris::server::simulation
