#include <thread>

#include <gmock/gmock.h>

#include "peer.hpp"
#include "running_server.hpp"

namespace sebaris::net::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

std::string post(const std::string& headers, const std::string& body) {
    return "POST / HTTP/1.1\r\nHost: test\r\n" + headers + "\r\n\r\n" + body;
}

void answer_with(RunningServer& server, const Response& response) {
    server.with([&](auto& service) { service.response = response; });
}

/// The service words the refusal and never sees the request, and the connection closes.
void expect_refusal(RunningServer& server, const std::string& request, int status) {
    SCOPED_TRACE(request.substr(0, 120));
    Peer peer(server.port());
    const Answer answer = peer.ask(request);

    EXPECT_EQ(answer.status, status);
    EXPECT_THAT(answer.body, StartsWith("refused: "));
    EXPECT_EQ(peer.read_to_end(), "");
    EXPECT_TRUE(server.with([](auto& service) { return service.requests.empty(); }));
}

TEST(Http, ARequestArrivesDecoded) {
    RunningServer server;
    Peer peer(server.port());
    const Answer answer = peer.ask(get_request("/a%2Fb/c+%20d?n=1+2%2B&e&n=x&b=[|]", "X-A: 1\r\n"));
    const Request request = server.last_request();

    EXPECT_EQ(answer.body, "hello");
    EXPECT_EQ(request.method, "GET");
    EXPECT_THAT(request.path, ElementsAre("a/b", "c+ d"));
    EXPECT_EQ(request.parameter("n"), "1 2+");
    EXPECT_EQ(request.parameter("e"), "");
    EXPECT_EQ(request.parameter("b"), "[|]");
    EXPECT_EQ(request.parameter("N"), std::nullopt);
    EXPECT_EQ(request.header("x-a"), "1");
    EXPECT_EQ(request.client.address, "127.0.0.1");
}

TEST(Http, PathsKeepTheirEmptySegments) {
    RunningServer server;
    Peer peer(server.port());
    const auto path_of = [&](std::string_view target) {
        EXPECT_EQ(peer.ask(get_request(target)).status, 200) << target;
        return server.last_request().path;
    };

    EXPECT_THAT(path_of("/"), IsEmpty());
    EXPECT_THAT(path_of("/?"), IsEmpty());
    EXPECT_THAT(path_of("/a/"), ElementsAre("a", ""));
    EXPECT_THAT(path_of("/a//b"), ElementsAre("a", "", "b"));
    EXPECT_THAT(path_of("//a"), ElementsAre("", "a"));
    EXPECT_THAT(path_of("http://test/a?b"), ElementsAre("a"));
}

TEST(Http, PipelinedRequestsAreAnsweredInTurn) {
    RunningServer server;
    Peer peer(server.port());
    peer.send(get_request("/hold") + get_request("/", "Connection: close\r\n"));

    server.wait_until([](auto& service) { return service.held_reply != nullptr; });
    server.with([](auto& service) {
        service.held_reply({.body = StaticBytes{"first"}});
        service.held_reply({.body = "a second reply is ignored"});
    });

    EXPECT_EQ(peer.read_answer().body, "first");
    EXPECT_EQ(peer.read_answer().body, "hello");
    EXPECT_EQ(peer.read_to_end(), "");
}

TEST(Http, VersionOnePointZeroClosesAfterOneAnswer) {
    RunningServer server;
    Peer peer(server.port());

    EXPECT_EQ(peer.ask("GET / HTTP/1.0\r\n\r\n").body, "hello");
    EXPECT_EQ(peer.read_to_end(), "");
}

TEST(Http, HeadAndNoContentHaveNoBody) {
    RunningServer server;
    Peer peer(server.port());

    peer.send("HEAD / HTTP/1.1\r\nHost: test\r\n\r\n");
    EXPECT_THAT(peer.read_head().head, HasSubstr("Content-Length: 5\r\n"));
    EXPECT_EQ(server.last_request().method, "GET");

    answer_with(server, {.status = 204, .body = "stray"});
    peer.send(get_request("/", "Connection: close\r\n"));
    const std::string head = peer.read_head().head;
    EXPECT_THAT(head, StartsWith("HTTP/1.1 204 No Content\r\n"));
    EXPECT_THAT(head, Not(HasSubstr("Content-Length")));
    EXPECT_EQ(peer.read_to_end(), "");
}

TEST(Http, NoHeaderBreaksOutOfItsLine) {
    RunningServer server;
    answer_with(server,
                {.headers = {{"A", "1\r\nB: 2\n"}, {"C\r\nD", "3"}, {"content-length", "0"}},
                 .body = "hello"});
    const Answer answer = Peer(server.port()).ask(get_request("/"));

    EXPECT_THAT(answer.head, StartsWith("HTTP/1.1 200 OK\r\nA: 1  B: 2 \r\nDate: "));
    EXPECT_EQ(answer.body, "hello");
}

TEST(Http, AClientThatAsksIsToldToContinue) {
    RunningServer server;
    Peer peer(server.port());

    EXPECT_EQ(peer.ask(post("Expect: 100-continue\r\nContent-Length: 2", "")).status, 100);
    EXPECT_EQ(peer.ask("h8").status, 200);
    EXPECT_EQ(server.last_request().body, "h8");
}

TEST(Http, AChunkedBodyIsJoinedAndItsTrailersAreNotHeaders) {
    RunningServer server;
    Peer(server.port())
        .ask(post("Transfer-Encoding: Chunked", "2\r\nh8\r\n2\r\ni9\r\n0\r\nX-Late: 1\r\n\r\n"));

    EXPECT_EQ(server.last_request().body, "h8i9");
    EXPECT_EQ(server.last_request().header("X-Late"), std::nullopt);
}

TEST(Http, AnAmbiguousLengthIsRefused) {
    RunningServer server;
    for (const auto* headers : {
             "Transfer-Encoding: chunked\r\nContent-Length: 5",
             "Content-Length: 5\r\nTransfer-Encoding: chunked",
             "Content-Length: 5\r\nTransfer-Encoding: identity",
             "Transfer-Encoding: gzip, chunked",
             "Transfer-Encoding: chunked, gzip",
             "Transfer-Encoding: gzip\r\nTransfer-Encoding: chunked",
             "Transfer-Encoding: xchunked",
             "Transfer-Encoding : chunked",
             "Content-Length: 5\r\nContent-Length: 4",
             "Content-Length: -5",
         }) {
        expect_refusal(server, post(headers, "0\r\n\r\n"), 400);
    }
    expect_refusal(server, "POST / HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", 400);
}

TEST(Http, AMalformedRequestIsRefused) {
    RunningServer server;

    expect_refusal(server, "\x16\x03\x01 a greeting in TLS", 400);
    expect_refusal(server, "GET / HTTP/1.1\r\n\r\n", 400);
    expect_refusal(server, get_request("/", "Host: another\r\n"), 400);
    expect_refusal(server, get_request("/%zz"), 400);
    expect_refusal(server, get_request("no-slash"), 400);
    expect_refusal(server, post("Transfer-Encoding: chunked", "z\r\n"), 400);
}

TEST(Http, WhatIsTooLargeIsRefused) {
    RunningServer server({.limits = {.header_bytes = 1000, .body_bytes = 100}});
    std::string many_headers;
    while (many_headers.size() < 1200) {
        many_headers += "X-A: 1\r\n";
    }

    expect_refusal(server, get_request("/" + std::string(1000, 'a')), 431);
    expect_refusal(server, get_request("/", many_headers), 431);
    expect_refusal(server, post("Expect: 100-continue\r\nContent-Length: 101", ""), 413);
    expect_refusal(server, post("Content-Length: 500000", std::string(500'000, 'a')), 413);
    expect_refusal(server, post("Transfer-Encoding: chunked", "65\r\n"), 413);
    expect_refusal(server, post("Transfer-Encoding: chunked", "1;" + std::string(2000, 'a')), 413);

    const std::string largest(100, 'a');
    EXPECT_EQ(Peer(server.port()).ask(post("Content-Length: 100", largest)).status, 200);
}

TEST(Http, ARouteMayHaveABodyLimitOfItsOwn) {
    RunningServer server({.limits = {.body_bytes = 100}});
    const std::string head = "POST /upload HTTP/1.1\r\nHost: a\r\n";
    const std::string largest(1'000, 'a');

    expect_refusal(server, head + "Content-Length: 1001\r\n\r\n", 413);
    expect_refusal(server, head + "Transfer-Encoding: chunked\r\n\r\n3e9\r\n", 413);
    EXPECT_EQ(Peer(server.port()).ask(head + "Content-Length: 1000\r\n\r\n" + largest).status, 200);
}

TEST(Http, ABodyMayBeLargerThanTheHeaders) {
    RunningServer server;
    const std::string body(Limits().body_bytes, 'a');
    Peer(server.port()).ask(post("Content-Length: " + std::to_string(body.size()), body));

    EXPECT_EQ(server.last_request().body, body);
}

TEST(Http, AnUnfinishedRequestTimesOut) {
    RunningServer server({.limits = {.request_timeout = 50ms}});

    expect_refusal(server, "GET / HT", 408);
    expect_refusal(server, post("Content-Length: 5", "h8"), 408);
}

TEST(Http, ALargeBodyHasLongerToArrive) {
    RunningServer server({.limits = {.body_bytes = 10, .request_timeout = 1s}});
    Peer peer(server.port());

    peer.send(
        "POST /upload HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 1000\r\n\r\n");
    std::this_thread::sleep_for(1200ms);
    peer.send(std::string(1'000, 'a'));
    EXPECT_TRUE(peer.read_to_end().starts_with("HTTP/1.1 200"));
}

TEST(Http, ASilentConnectionIsClosedWithoutAWord) {
    RunningServer server({.limits = {.idle_timeout = 50ms}});

    EXPECT_EQ(Peer(server.port()).read_to_end(), "");
}

TEST(Http, AClientThatNeverReadsIsDropped) {
    RunningServer server({.limits = {.write_timeout = 100ms}});
    answer_with(server, {.body = std::string(32'000'000, 'a')});
    const Peer peer(server.port());
    peer.send(get_request("/"));

    server.wait_until([](auto& service) { return !service.requests.empty(); });
    EXPECT_NO_THROW(server.wait_for_connections(0));
}

TEST(Http, ALateReplyToAClientThatLeftIsHarmless) {
    RunningServer server;
    Peer(server.port()).send(get_request("/hold"));
    server.wait_until([](auto& service) { return service.held_reply != nullptr; });
    server.with([](auto& service) { service.held_reply({.body = "too late"}); });

    server.wait_for_connections(0);
    EXPECT_EQ(Peer(server.port()).ask(get_request("/")).status, 200);
}

TEST(Http, AServiceThatThrowsCostsOneRequest) {
    RunningServer server;

    EXPECT_EQ(Peer(server.port()).ask(get_request("/throw")).status, 500);
    EXPECT_EQ(Peer(server.port()).ask(get_request("/")).status, 200);
    EXPECT_THAT(server.with([](auto& service) { return service.warnings; }),
                ElementsAre(HasSubstr("on purpose")));
}

}  // namespace
}  // namespace sebaris::net::testing
