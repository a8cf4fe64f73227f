// One REST request, and the ways to answer it.
#pragma once

#include "sebaris/protocol/rest.hpp"

#include "backend.hpp"

namespace sebaris::api {

using Reply = app::Task<net::Response>;

/// Outlives its route's task.
struct Call {
    Backend& backend;
    app::Application& app;
    net::Request request;
    /// The segment that the route's `*` matched.
    std::string argument;
    /// Always there on a route that needs a login.
    std::optional<app::Identity> identity;
};

net::Response problem(int status, std::string_view code, std::string_view detail);
net::Response problem(domain::Refusal refusal);
net::Response bad_request(std::string_view detail);
net::Response rate_limited(const Rate& rate, std::chrono::milliseconds wait);

net::Response json(int status, decltype(net::Response::body) text);

template <typename Body>
net::Response answer(const Body& body, int status = 200) {
    return json(status, protocol::to_json(body));
}

/// 204, or the refusal.
net::Response no_content(const Result<Done, domain::Refusal>& result = Done{});

/// Makes a route of a function that takes the request's JSON body.
template <typename Body, Reply (*Handle)(Call&, Body)>
Reply with_body(Call& call) {
    auto body = protocol::from_json<Body>(call.request.body);
    if (!body) co_return bad_request(body.error().cause);
    co_return co_await Handle(call, std::move(*body));
}

/// Reads query parameters, and remembers the first that is wrong. An empty one counts as absent.
class Query {
public:
    explicit Query(const net::Request& request) : request_(request) {}

    std::optional<std::string> text(std::string_view name) const;

    template <Named Enum>
    Enum choice(std::string_view name, Enum otherwise) {
        const auto given = text(name);
        const auto value = given ? from_name<Enum>(*given) : otherwise;
        if (!value) expect(name, "one of " + listed(names_of(otherwise)));
        return value.value_or(otherwise);
    }

    int limit();

    /// The `count` numbers that `cursor_of` was given, or none at all.
    std::vector<std::int64_t> cursor(std::size_t count);

    const std::optional<std::string>& failure() const { return failure_; }

private:
    void expect(std::string_view name, const std::string& wanted);

    const net::Request& request_;
    std::optional<std::string> failure_;
};

std::string cursor_of(std::initializer_list<std::int64_t> numbers);

}  // namespace sebaris::api
