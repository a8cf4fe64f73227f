#include "sebaris/site/site.hpp"

#include <algorithm>
#include <array>

#include <gmock/gmock.h>

namespace sebaris::site {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr auto routes = std::to_array<std::string_view>({"", "help/faq", "game/:id"});
constexpr auto files = std::to_array<File>({
    {"assets/main-1.js", "text/javascript", "d1", "plain", "gzipped", "brotlied"},
    {"icon.png", "image/png", "d2", "pixels", "", ""},
});
constexpr Bundle app{.page = R"(<base href="/" />app)", .routes = routes, .files = files};

net::Request get(std::vector<std::string> path, std::vector<net::Field> headers = {}) {
    return {.method = "GET", .path = std::move(path), .headers = std::move(headers)};
}

net::Response answer(const net::Request& request, std::string_view base_path = "/") {
    return serve(app, request, base_path).value_or(net::Response{.status = 0});
}

std::string header(const net::Response& response, std::string_view name) {
    const auto found = std::ranges::find(response.headers, name, &net::Field::name);
    return found == response.headers.end() ? "" : found->value;
}

net::Response script_for(const std::string& encodings) {
    return answer(get({"assets", "main-1.js"}, {{"accept-encoding", encodings}}));
}

TEST(Site, EveryRouteGetsThePage) {
    EXPECT_EQ(answer(get({})).bytes(), app.page);
    EXPECT_EQ(answer(get({"help", "faq"})).status, 200);
    EXPECT_EQ(answer(get({"help", "faq", ""})).status, 200);
    EXPECT_EQ(answer(get({"game", "k3x9"})).status, 200);
}

TEST(Site, OtherPathsAndMethodsAreLeftToTheCaller) {
    EXPECT_FALSE(serve(app, get({"game"}), "/"));
    EXPECT_FALSE(serve(app, get({"game", ""}), "/"));
    EXPECT_FALSE(serve(app, get({"game", "k3x9", "more"}), "/"));
    EXPECT_FALSE(serve(app, get({"assets", "main-0.js"}), "/"));
    EXPECT_FALSE(serve(app, net::Request{.method = "POST"}, "/"));
}

TEST(Site, ABrowserThatIsLostGetsThePageAsNotFound) {
    const auto response = answer(get({"nowhere"}, {{"Accept", "text/html,*/*;q=0.8"}}));

    EXPECT_EQ(response.status, 404);
    EXPECT_EQ(response.bytes(), app.page);
}

TEST(Site, ThePageNamesItsBase) {
    EXPECT_THAT(answer(get({}), "/gomoku/").bytes(), HasSubstr(R"(href="/gomoku/")"));
    EXPECT_THAT(answer(get({}), "/gomoku").bytes(), HasSubstr(R"(href="/gomoku/")"));
    EXPECT_THAT(answer(get({}), "//a\"<&").bytes(), HasSubstr(R"(href="/a&quot;&lt;&amp;/")"));
}

TEST(Site, SendsTheSmallestFormThatTheClientTakes) {
    EXPECT_EQ(script_for("gzip, deflate, br").bytes(), "brotlied");
    EXPECT_EQ(header(script_for("gzip, BR;q=0.5"), "Content-Encoding"), "br");
    EXPECT_EQ(script_for("br; q=0.0, gzip").bytes(), "gzipped");
    EXPECT_EQ(script_for("").bytes(), "plain");
    EXPECT_EQ(answer(get({"icon.png"}, {{"Accept-Encoding", "br"}})).bytes(), "pixels");
}

TEST(Site, OnlyHashedNamesAreCachedForLong) {
    EXPECT_THAT(header(script_for(""), "Cache-Control"), HasSubstr("immutable"));
    EXPECT_EQ(header(answer(get({"icon.png"})), "Cache-Control"), "no-cache");
    EXPECT_EQ(header(answer(get({})), "Cache-Control"), "no-cache");
}

TEST(Site, AVersionThatTheClientHoldsIsNotSentAgain) {
    const auto again = get({}, {{"If-None-Match", "\"x\", W/" + header(answer(get({})), "ETag")}});

    EXPECT_EQ(answer(again).status, 304);
    EXPECT_EQ(answer(again).bytes(), "");
    EXPECT_EQ(answer(again, "/moved/").status, 200);
    EXPECT_NE(header(script_for("br"), "ETag"), header(script_for("gzip"), "ETag"));
}

TEST(Site, OnlySafari15IsAllowedEval) {
    const auto policy_for = [](const std::string& system) {
        const auto agent = "Mozilla/5.0 (iPhone; CPU iPhone " + system + ") AppleWebKit/605.1.15";
        return header(answer(get({}, {{"User-Agent", agent}})), "Content-Security-Policy");
    };

    EXPECT_THAT(policy_for("OS 15_8"), HasSubstr("'unsafe-eval'"));
    EXPECT_THAT(policy_for("OS 16_0"), Not(HasSubstr("'unsafe-")));
    EXPECT_THAT(policy_for("OS 16_0"), HasSubstr("default-src 'none'"));
    EXPECT_THAT(header(answer(get({})), "Vary"), HasSubstr("User-Agent"));
}

TEST(Site, ABuildWithoutTheAppSaysSo) {
    const auto response = serve(Bundle{}, get({}), "/").value_or(net::Response{});

    EXPECT_THAT(response.bytes(), HasSubstr("without the browser app"));
    EXPECT_FALSE(serve(Bundle{}, get({"game", "k3x9"}), "/"));
}

}  // namespace
}  // namespace sebaris::site
