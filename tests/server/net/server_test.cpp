#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include "peer.hpp"
#include "running_server.hpp"

namespace sebaris::net::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::optional<ListenError> listening_at(const std::string& address) {
    EventLoop loop;
    WatchedService service;
    return Server(loop, service, {}).listen(address);
}

std::vector<AddressRange> ranges(std::initializer_list<std::string_view> texts) {
    std::vector<AddressRange> parsed;
    for (const auto text : texts) {
        parsed.push_back(AddressRange::parse(text).value());
    }
    return parsed;
}

Client client_for(RunningServer& server, const std::string& forwarded) {
    Peer(server.port()).ask(get_request("/", "X-Forwarded-For: " + forwarded + "\r\n"));
    return server.last_request().client;
}

TEST(EventLoop, RunsPostedTasksThenTimersAndCanRunAgain) {
    EventLoop loop;
    std::string order;
    loop.post([&] { order += "a"; });
    std::thread([&] { loop.post([&] { order += "b"; }); }).join();
    loop.post([&] {
        loop.after(1ms, [&] { order += "c"; });
        loop.after(20ms, [&] { loop.stop(); });
    });
    loop.after(1h, [&] { order += "never"; });
    loop.run();
    EXPECT_EQ(order, "abc");

    loop.post([&] { order += "d"; });
    loop.post([&] { loop.stop(); });
    loop.run();
    EXPECT_EQ(order, "abcd");
}

TEST(EventLoop, HearsTheFirstStopSignalOnly) {
    for (const int number : {SIGTERM, SIGINT}) {
        EventLoop loop;
        loop.on_stop_signal([&] { loop.stop(); });
        std::raise(number);
        loop.run();

        EXPECT_EQ(std::signal(number, SIG_DFL), SIG_DFL);
    }
}

TEST(Listening, AHostNameIsResolvedAndTheRealPortReported) {
    RunningServer server({.address = "localhost:0"});

    EXPECT_EQ(server.address(), "127.0.0.1:" + std::to_string(server.port()));
    EXPECT_EQ(Peer(server.port()).ask(get_request("/")).status, 200);
}

TEST(Listening, OnIpv6) {
    if (listening_at("[::1]:0")) GTEST_SKIP() << "This machine has no IPv6 loopback.";
    RunningServer server({.address = "[::1]:0"});
    Peer(server.port(), "::1").ask(get_request("/"));

    EXPECT_EQ(server.address(), "[::1]:" + std::to_string(server.port()));
    EXPECT_EQ(server.last_request().client.address, "::1");
}

TEST(Listening, ABadAddressIsNamed) {
    for (const std::string address :
         {"", "8080", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:-1", "127.0.0.1:80x",
          "::1:80", "[]:80", "http://localhost:80"}) {
        const auto error = listening_at(address);
        ASSERT_TRUE(error) << address;
        EXPECT_EQ(error->kind, ListenError::Kind::bad_address);
        EXPECT_THAT(error->message, HasSubstr("'" + address + "': write HOST:PORT"));
    }
}

TEST(Listening, APortInUseIsNamed) {
    const RunningServer first;
    const auto error = listening_at(first.address());

    ASSERT_TRUE(error);
    EXPECT_EQ(error->kind, ListenError::Kind::in_use);
    EXPECT_THAT(error->message, HasSubstr(first.address() + "': the port is already in use"));
}

TEST(Listening, GoesOnAfterDescriptorsRanOut) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "UBSan needs free descriptors of its own to check a pointer.";
#endif
    RunningServer server;
    const int next_free = dup(STDOUT_FILENO);
    close(next_free);

    // Leaves one descriptor, for the client's end.
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = next_free + 1;
    std::optional<Peer> peer;
    server.with([&](auto&) {
        setrlimit(RLIMIT_NOFILE, &limit);
        peer.emplace(server.port());
    });
    server.wait_until([](auto& service) { return !service.warnings.empty(); });

    EXPECT_EQ(raise_descriptor_limit(), limit.rlim_max);
    EXPECT_EQ(peer->ask(get_request("/")).status, 200);
    EXPECT_THAT(server.with([](auto& service) { return service.warnings.front(); }),
                HasSubstr("Too many open files"));
}

TEST(Connections, OneTooManyIsRefusedUntilThereIsRoom) {
    for (const Limits& limits : {Limits{.connections = 2}, Limits{.connections_per_address = 2}}) {
        RunningServer server({.limits = limits});
        Peer socket(server.port());
        socket.open_websocket();
        Peer second(server.port());
        second.ask(get_request("/"));

        const Answer refusal = Peer(server.port()).ask(get_request("/"));
        EXPECT_EQ(refusal.status, 503);
        EXPECT_THAT(refusal.head, HasSubstr("Retry-After: "));

        socket.close();
        server.wait_for_connections(1);
        EXPECT_EQ(Peer(server.port()).ask(get_request("/")).status, 200);
    }
}

TEST(Proxies, SocketsCountAgainstTheForwardedNetwork) {
    RunningServer server(
        {.limits = {.connections_per_address = 1}, .trusted_proxies = ranges({"127.0.0.1"})});
    const auto upgrade_for = [](Peer& peer, const std::string& address) {
        return peer.ask(handshake_request("/ws", "X-Forwarded-For: " + address + "\r\n")).status;
    };
    Peer first(server.port());
    Peer neighbour(server.port());
    Peer stranger(server.port());

    EXPECT_EQ(upgrade_for(first, "2001:db8::1"), 101);
    EXPECT_EQ(upgrade_for(neighbour, "2001:db8::2"), 503);
    EXPECT_EQ(upgrade_for(stranger, "2001:db8:0:1::1"), 101);
    EXPECT_EQ(server.with([](auto& service) { return service.socket->client().network; }),
              "2001:db8:0:1::/64");
}

TEST(Proxies, AnUnlistedPeerCannotChooseItsAddress) {
    RunningServer server({.trusted_proxies = ranges({"127.0.0.2", "::1"})});

    EXPECT_EQ(client_for(server, "192.0.2.1").address, "127.0.0.1");
}

TEST(Proxies, TheClientIsTheNearestHopThatIsNotListed) {
    RunningServer server({.trusted_proxies = ranges({"127.0.0.0/8", "198.51.100.0/25"})});
    const auto address_for = [&](const std::string& hops) {
        return client_for(server, hops).address;
    };

    EXPECT_EQ(address_for("203.0.113.9, 192.0.2.1 , 198.51.100.127"), "192.0.2.1");
    EXPECT_EQ(address_for("192.0.2.1, 198.51.100.128"), "198.51.100.128");
    EXPECT_EQ(address_for("203.0.113.9\r\nx-forwarded-for: 192.0.2.1"), "192.0.2.1");
    EXPECT_EQ(address_for("192.0.2.1:4711"), "192.0.2.1");
    EXPECT_EQ(address_for("[2001:DB8::1]:4711"), "2001:db8::1");
    EXPECT_EQ(address_for("::ffff:192.0.2.1"), "192.0.2.1");
    EXPECT_EQ(address_for("192.0.2.1, unknown"), "127.0.0.1");
    EXPECT_EQ(address_for(""), "127.0.0.1");
}

TEST(Proxies, ARangeMustBeWellFormed) {
    for (const auto* text :
         {"", "proxy", "10.0.0", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1", "::/129", "::/8x"}) {
        EXPECT_FALSE(AddressRange::parse(text)) << text;
    }
}

TEST(Stopping, RequestsFinishAndSocketsAreToldToGoAway) {
    RunningServer server({.limits = {.close_timeout = 1h}});
    Peer idle(server.port());
    Peer busy(server.port());
    Peer socket(server.port());
    busy.send(get_request("/hold"));
    socket.open_websocket();
    server.wait_until([](auto& service) { return service.held_reply != nullptr; });

    const auto stopped = server.stop();
    EXPECT_EQ(idle.read_to_end(), "");
    EXPECT_THAT(socket.hear(), StartsWith("close 1001"));
    socket.close();
    EXPECT_EQ(stopped.wait_for(0s), std::future_status::timeout);

    server.with([](auto& service) { service.held_reply({}); });
    EXPECT_THAT(busy.read_answer().head, HasSubstr("Connection: close"));
    busy.close();
    EXPECT_EQ(stopped.wait_for(60s), std::future_status::ready);
}

TEST(Stopping, NobodyCanHoldItUp) {
    RunningServer server({.limits = {.close_timeout = 50ms}});
    const Peer busy(server.port());
    Peer socket(server.port());
    busy.send(get_request("/hold"));
    socket.open_websocket();
    socket.say("hold");
    server.wait_until([](auto& service) { return service.held_reply && service.held_done; });

    ASSERT_EQ(server.stop().wait_for(60s), std::future_status::ready);
    server.with([](auto& service) {
        service.held_reply({});
        service.held_done();
    });
    EXPECT_THAT(server.heard(), ElementsAre("(open)", "hold", "(close)"));
}

}  // namespace
}  // namespace sebaris::net::testing
