#include "sebaris/core/api/call.hpp"

#include <algorithm>

#include "sebaris/core/registry.hpp"
#include "sebaris/domain/text.hpp"
#include "sebaris/protocol/server.hpp"

namespace sebaris::server {
namespace {

constexpr std::chrono::seconds usual_retry{1};

/// RFC 9457 wants the status's own phrase as the title of a problem of type `about:blank`.
std::string_view phrase_of(int status) {
    switch (status) {
        case 400: return "Bad Request";
        case 401: return "Unauthorized";
        case 403: return "Forbidden";
        case 404: return "Not Found";
        case 405: return "Method Not Allowed";
        case 408: return "Request Timeout";
        case 409: return "Conflict";
        case 413: return "Content Too Large";
        case 422: return "Unprocessable Content";
        case 429: return "Too Many Requests";
        case 431: return "Request Header Fields Too Large";
        case 503: return "Service Unavailable";
        default: return "Internal Server Error";
    }
}

net::Response problem_with_retry(int status, std::string_view code, std::string_view detail,
                                 std::chrono::seconds retry_after) {
    const protocol::Problem body{.type = "about:blank",
                                 .title = std::string(phrase_of(status)),
                                 .status = status,
                                 .code = std::string(code),
                                 .detail = std::string(detail)};
    net::Response response{.status = status,
                           .headers = {{"Content-Type", "application/problem+json"}},
                           .body = protocol::to_json(body),
                           .refusal = body.code};

    if (status == 401) response.headers.push_back({"WWW-Authenticate", "Bearer"});
    if (status == 429 || status == 503) {
        response.headers.push_back({"Retry-After", std::to_string(retry_after.count())});
    }
    return response;
}

}  // namespace

const std::string& Call::parameter(std::string_view name) const {
    const auto found = std::ranges::find(parameters, name, &net::Field::name);
    if (found == parameters.end()) throw std::logic_error("a route has no " + std::string(name));
    return found->value;
}

std::string Call::bearer_token() const {
    constexpr std::string_view scheme = "bearer ";
    std::string_view header = request.header("Authorization").value_or("");
    if (domain::folded(header.substr(0, scheme.size())) != scheme) return {};

    header.remove_prefix(std::min(header.find_first_not_of(' ', scheme.size()), header.size()));
    return std::string(header);
}

Answer<> identify(Call& call) {
    auto identity = co_await call.context.registry.authenticate(call.context, call.bearer_token());
    if (!identity) co_return identity.error();

    call.identity = std::move(*identity);
    co_return Done{};
}

net::Response problem(int status, std::string_view code, std::string_view detail) {
    return problem_with_retry(status, code, detail, usual_retry);
}

net::Response problem(const Refusal& refusal) {
    if (refusal.status == 400) return bad_request(refusal.message);

    const auto wait = std::chrono::ceil<std::chrono::seconds>(refusal.wait.value_or(usual_retry));
    return problem_with_retry(refusal.status, refusal.code, refusal.sentence(), wait);
}

net::Response bad_request(std::string_view detail) {
    return problem(400, "bad_request", detail);
}

net::Response json(int status, decltype(net::Response::body) text) {
    return {.status = status,
            .headers = {{"Content-Type", "application/json"}},
            .body = std::move(text)};
}

net::Response no_content(const Result<Done, Refusal>& result) {
    return result ? net::Response{.status = 204} : problem(result.error());
}

}  // namespace sebaris::server
