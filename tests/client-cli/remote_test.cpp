#include <gtest/gtest.h>

#include "sebaris/cli/remote/online_game.hpp"
#include "sebaris/cli/remote/server_url.hpp"
#include "sebaris/testing/boards.hpp"

namespace sebaris::cli {
namespace {

using namespace std::chrono_literals;
namespace event = protocol::event;
using Effect = OnlineGame::Effect;

std::string spelling_of(std::string_view text) {
    const auto server = ServerUrl::parse(text);
    return server ? server->text() : "refused";
}

TEST(ServerUrl, HasOneSpelling) {
    EXPECT_EQ(spelling_of(" HTTPS://Example.ORG:443/Gomoku/ "), "https://example.org/Gomoku");
    EXPECT_EQ(spelling_of("http://[::1]:8080/"), "http://[::1]:8080");
    EXPECT_EQ(ServerUrl::parse("http://[::1]:8080")->host, "::1");
}

TEST(ServerUrl, WithNoSchemeIsSecureUnlessItLooksLocal) {
    EXPECT_EQ(spelling_of("example.org"), "https://example.org");
    EXPECT_EQ(spelling_of("example.org:8080"), "http://example.org:8080");
    EXPECT_EQ(spelling_of("localhost"), "http://localhost");
    EXPECT_EQ(spelling_of("192.0.2.1"), "http://192.0.2.1");
}

TEST(ServerUrl, RefusesWhatIsNotJustAnAddress) {
    for (const char* text : {"", "ftp://a", "http://", "http://u:p@a", "http://a?x",
                             "http://a:99999", "http://a/b c", "http://a%00.b"}) {
        EXPECT_EQ(spelling_of(text), "refused") << text;
    }
}

TEST(ServerUrl, StatesTheProtocolOnEveryRoute) {
    const ServerUrl server = *ServerUrl::parse("example.org/club");
    EXPECT_EQ(server.api_target("/ws"), "/club/api/v1/ws?protocol=2");
    EXPECT_EQ(server.api_target("/games?limit=5"), "/club/api/v1/games?limit=5&protocol=2");
}

TEST(GameLink, NamesItsServerAndItsGame) {
    const auto link = GameLink::parse("https://example.org/club/game/Ab-9_x/?from=chat");
    EXPECT_EQ(link->server->text(), "https://example.org/club");
    EXPECT_EQ(link->game, "Ab-9_x");

    EXPECT_FALSE(GameLink::parse(" Ab9 ")->server);
    EXPECT_FALSE(GameLink::parse("https://example.org/club"));
}

class Following : public ::testing::Test {
protected:
    void SetUp() override {
        event::State state;
        state.game = "g";
        state.seq = 4;
        state.status = protocol::Status::playing;
        state.moves = testing::moves("h8 i9");
        state.clocks = {
            .black_ms = 60'000, .white_ms = 50'000, .running = Color::black, .grace_ms = 2'000};
        ASSERT_EQ(game.apply(state, start), Effect::changed);
    }

    static event::Moved moved(std::int64_t seq, const char* at, const char* id = "g") {
        event::Moved move{{id}, seq, 2, testing::point(at)};
        move.turn = Color::white;
        return move;
    }

    OnlineGame game{"g"};
    OnlineGame::Instant start;
};

TEST_F(Following, TheNextMoveIsAppliedOnce) {
    EXPECT_EQ(game.apply(moved(5, "h9"), start), Effect::changed);
    EXPECT_EQ(game.apply(moved(5, "h9"), start), Effect::none);

    EXPECT_EQ(game.game().moves(), testing::moves("h8 i9 h9"));
    EXPECT_EQ(game.turn(), Color::white);
}

TEST_F(Following, AGapOrAnImpossibleMoveAsksForASnapshot) {
    EXPECT_EQ(game.apply(moved(6, "h9"), start), Effect::lost_track);
    EXPECT_EQ(game.apply(moved(5, "h8"), start), Effect::lost_track);
    EXPECT_EQ(game.game().ply(), 2U);
}

TEST_F(Following, AnotherGamesEventIsIgnored) {
    EXPECT_EQ(game.apply(moved(5, "h9", "other"), start), Effect::none);
}

TEST_F(Following, OnlyTheRunningClockFallsAndOnlyAfterItsGrace) {
    EXPECT_EQ(game.time_left(Color::black, start + 1s), 60s);
    EXPECT_EQ(game.time_left(Color::black, start + 12s), 50s);
    EXPECT_EQ(game.time_left(Color::black, start + 1h), 0s);
    EXPECT_EQ(game.time_left(Color::white, start + 12s), 50s);
}

TEST_F(Following, AnAbsenceCountsDownToTheClaimAndEndsOnReturn) {
    game.apply(event::Presence{{"g"}, Color::white, false, 60'000}, start);
    EXPECT_EQ(game.until_claim_against(Color::white, start + 45s), 15s);
    EXPECT_EQ(game.until_claim_against(Color::black, start), std::nullopt);

    game.apply(event::Presence{{"g"}, Color::white, true}, start);
    EXPECT_EQ(game.until_claim_against(Color::white, start), std::nullopt);
}

}  // namespace
}  // namespace sebaris::cli
