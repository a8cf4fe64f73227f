#include <gmock/gmock.h>

#include "peer.hpp"
#include "running_server.hpp"

namespace sebaris::net::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A server with one open socket. Its patience with a close outlasts any test, unless told.
struct Talk {
    explicit Talk(const Limits& limits = {.close_timeout = 1h})
        : server({.limits = limits}), peer(server.port()), first_ping(peer.open_websocket()) {}

    std::string ask(std::string_view text) {
        peer.say(text);
        return peer.hear();
    }

    void hold() {
        peer.say("hold");
        server.wait_until([](auto& service) { return service.held_done != nullptr; });
    }

    void release() {
        server.with([](auto& service) { std::exchange(service.held_done, nullptr)(); });
    }

    std::chrono::microseconds round_trip() {
        return server.with([](auto& service) { return service.socket->round_trip(); });
    }

    RunningServer server;
    Peer peer;
    Frame first_ping;
};

const std::string goodbye = masked_frame(Opcode::close, "\x03\xE8");

TEST(WebSocket, TheHandshakeIsAnsweredAsInRfc6455) {
    RunningServer server;
    const Answer answer = Peer(server.port()).ask(handshake_request());

    EXPECT_EQ(answer.status, 101);
    EXPECT_THAT(answer.head, HasSubstr("Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"));
}

TEST(WebSocket, ABadOrUnwantedHandshakeIsRefused) {
    RunningServer server;
    const auto body_for = [&](const std::string& request) {
        return Peer(server.port()).ask(request).body;
    };
    const std::string upgrade = "Connection: upgrade\r\nUpgrade: websocket\r\n";

    EXPECT_EQ(body_for(handshake_request("/elsewhere")), "no socket here");
    EXPECT_THAT(body_for(get_request("/ws", upgrade)), HasSubstr("Version must be 13"));
    EXPECT_THAT(body_for(get_request("/ws", upgrade + "Sec-WebSocket-Version: 13\r\n")),
                HasSubstr("Key must be"));
    EXPECT_THAT(body_for(handshake_request() + goodbye), StartsWith("refused: Frames came"));
}

TEST(WebSocket, AWrongVersionIsAnsweredWithTheRightOne) {
    RunningServer server;
    const std::string headers =
        "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 8\r\n";

    EXPECT_THAT(Peer(server.port()).ask(get_request("/ws", headers)).head,
                HasSubstr("Sec-WebSocket-Version: 13\r\n"));
}

TEST(WebSocket, TheListenerHearsEverythingInOrder) {
    Talk talk;
    talk.peer.send(masked_frame(Opcode::text, "h", false) + masked_frame(Opcode::more, "8") +
                   masked_frame(Opcode::binary, "\xFF") + masked_frame(Opcode::text, ""));
    EXPECT_EQ(talk.peer.hear(), "h8");
    EXPECT_EQ(talk.peer.hear(), "");

    talk.peer.send(goodbye);
    EXPECT_EQ(talk.peer.hear(), "close 1000");
    EXPECT_EQ(talk.peer.read_to_end(), "");
    talk.peer.close();

    talk.server.wait_for_connections(0);
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "h8", "(binary)", "", "(close)"));
}

TEST(WebSocket, TheNextMessageWaitsForDone) {
    Talk talk;
    talk.hold();
    talk.peer.say("0");
    talk.peer.send(masked_frame(Opcode::ping, "still there?"));
    EXPECT_EQ(talk.peer.read_frame().payload, "still there?");

    for (int number = 1; number < 100; ++number) {
        talk.peer.say(std::to_string(number));
    }
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "hold"));

    talk.release();
    for (int number = 0; number < 100; ++number) {
        EXPECT_EQ(talk.peer.hear(), std::to_string(number));
    }
}

TEST(WebSocket, LastWordsAreDeliveredBeforeTheClose) {
    Talk talk;
    talk.hold();
    talk.peer.send(masked_frame(Opcode::text, "resign") + goodbye);
    talk.peer.read_to_end();
    talk.peer.close();
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "hold"));

    talk.release();
    talk.server.wait_for_connections(0);
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "hold", "resign", "(close)"));
}

TEST(WebSocket, AListenerThatLosesDoneStillHearsOfTheClose) {
    Talk talk;
    talk.hold();
    talk.server.with([](auto& service) { service.held_done = nullptr; });
    talk.peer.close();

    talk.server.wait_for_connections(0);
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "hold", "(close)"));
}

TEST(WebSocket, MessagesOfOneTurnLeaveTogether) {
    Talk talk;
    const unsigned before = talk.peer.segments_received();
    talk.server.with([](auto& service) {
        service.socket->send("ok");
        service.socket->send("moved");
    });

    EXPECT_EQ(talk.peer.hear(), "ok");
    EXPECT_EQ(talk.peer.hear(), "moved");
    EXPECT_EQ(talk.peer.segments_received() - before, 1U);
}

TEST(WebSocket, ACloseFollowsAllThatWasQueued) {
    Talk talk({.write_queue_bytes = 20'000'000, .close_timeout = 1h});
    const std::string large(8'000'000, 'a');
    talk.server.with([&](auto& service) {
        service.socket->send(large);
        service.socket->close(CloseCode::policy_violation, std::string(122, 'r') + "é");
        service.socket->close(CloseCode::normal, "twice");
        service.socket->send("too late");
    });

    EXPECT_TRUE(talk.peer.hear() == large);
    EXPECT_EQ(talk.peer.hear(), "close 1008 " + std::string(122, 'r'));
    talk.peer.say("unheard");
    talk.peer.send(goodbye);
    EXPECT_EQ(talk.peer.read_to_end(), "");
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "(close)"));
}

TEST(WebSocket, ACloseThatIsNeverAnsweredDoesNotHang) {
    Talk talk({.close_timeout = 50ms});
    talk.server.with([](auto& service) { service.socket->close(CloseCode::normal, ""); });

    talk.server.wait_for_connections(0);
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "(close)"));
}

TEST(WebSocket, AReaderThatFallsBehindIsDroppedAlone) {
    Talk talk({.silence_timeout = 1h});
    Peer stalled(talk.server.port());
    stalled.open_websocket();

    const std::string large(500'000, 'a');
    talk.server.wait_until([&](auto& service) {
        if (service.socket) service.socket->send(large);
        return service.socket == nullptr;
    });

    talk.server.wait_for_connections(1);
    EXPECT_EQ(talk.ask("h8"), "h8");
}

TEST(WebSocket, AMessageOverTheLimitClosesWith1009) {
    Talk talk({.message_bytes = 200, .close_timeout = 1h});
    const std::string largest(200, 'a');
    EXPECT_EQ(talk.ask(largest), largest);

    talk.peer.send(masked_frame(Opcode::text, largest, false) + masked_frame(Opcode::more, "a"));
    EXPECT_EQ(talk.peer.hear(), "close 1009");
}

TEST(WebSocket, BrokenTextAndFramesClose) {
    EXPECT_EQ(Talk().ask("\xFF"), "close 1007");

    Talk talk;
    talk.peer.send("\x81\x02h8");  // Unmasked.
    EXPECT_EQ(talk.peer.hear(), "close 1002");
}

TEST(WebSocket, AListenerThatThrowsCostsOneSocket) {
    Talk talk;

    EXPECT_THAT(talk.ask("throw"), StartsWith("close 1011"));
    EXPECT_EQ(Peer(talk.server.port()).ask(get_request("/")).status, 200);
}

TEST(Heartbeat, OnlyTheEchoOfAPingMeasuresTheRoundTrip) {
    Talk talk({.ping_interval = 1h, .silence_timeout = 1h});
    ASSERT_EQ(talk.first_ping.opcode, Opcode::ping);
    EXPECT_NE(talk.first_ping.payload, Talk().first_ping.payload);

    talk.peer.send(masked_frame(Opcode::pong, "a guess!"));
    talk.ask("heard?");
    EXPECT_EQ(talk.round_trip(), 0us);

    std::this_thread::sleep_for(20ms);
    talk.peer.send(masked_frame(Opcode::pong, talk.first_ping.payload));
    talk.ask("heard?");
    const auto measured = talk.round_trip();
    EXPECT_GE(measured, 20ms);

    talk.peer.send(masked_frame(Opcode::pong, talk.first_ping.payload));
    talk.ask("heard?");
    EXPECT_EQ(talk.round_trip(), measured);
}

TEST(Heartbeat, ASilentSocketIsDropped) {
    Talk talk({.ping_interval = 50ms, .silence_timeout = 500ms});

    talk.server.wait_for_connections(0);
    EXPECT_THAT(talk.server.heard(), ElementsAre("(open)", "(close)"));
}

TEST(Heartbeat, PongsKeepASocketOpenPastEveryTimeout) {
    Talk talk(
        {.idle_timeout = 2s, .request_timeout = 2s, .ping_interval = 100ms, .silence_timeout = 2s});
    for (int beat = 0; beat < 25; ++beat) {
        talk.peer.send(masked_frame(Opcode::pong, talk.peer.read_frame().payload));
    }

    EXPECT_EQ(talk.ask("h8"), "h8");
}

TEST(Heartbeat, ASlowListenerIsNotTheClientsSilence) {
    Talk talk({.ping_interval = 100ms, .silence_timeout = 2s});
    talk.hold();
    for (int number = 0; number < 20; ++number) {
        talk.peer.say("waiting");
    }
    for (int beat = 0; beat < 25; ++beat) {
        EXPECT_EQ(talk.peer.read_frame().opcode, Opcode::ping);
    }

    talk.release();
    EXPECT_EQ(talk.peer.hear(), "waiting");
}

}  // namespace
}  // namespace sebaris::net::testing
