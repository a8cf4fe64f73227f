// One REST request, and the ways to answer it.
#pragma once

#include <utility>

#include "sebaris/core/api/query_reader.hpp"
#include "sebaris/core/context.hpp"
#include "sebaris/core/identity.hpp"
#include "sebaris/protocol/json.hpp"

namespace sebaris::server {

/// The router turns a refusal into a problem.
using Reply = Answer<net::Response>;

/// Outlives its route's task.
struct Call {
    Context& context;
    net::Request request;
    /// The segments that the route's path has in braces.
    std::vector<net::Field> parameters;
    /// The version that the client knows.
    int protocol = 0;
    /// Always there on a route that needs a login.
    std::optional<Identity> identity;

    /// Throws for a name that is not in the route's path.
    const std::string& parameter(std::string_view name) const;
    /// A parameter that counts from 1, or 0 if it is no such number.
    template <std::integral Number = std::int64_t>
    Number number(std::string_view name) const {
        const std::int64_t given = number_in(parameter(name)).value_or(0);
        return given > 0 && std::in_range<Number>(given) ? static_cast<Number>(given) : 0;
    }
    /// Empty if the request has none.
    std::string bearer_token() const;
};

/// Fills in `call.identity` from the request's token, and refuses one that is missing or has ended.
Answer<> identify(Call& call);

net::Response problem(int status, std::string_view code, std::string_view detail);
net::Response problem(const Refusal& refusal);
net::Response bad_request(std::string_view detail);

net::Response json(int status, decltype(net::Response::body) text);

template <typename Body>
net::Response answer(const Body& body, int status = 200) {
    return json(status, protocol::to_json(body));
}

/// 204, or the refusal.
net::Response no_content(const Result<Done, Refusal>& result = Done{});

/// Makes a route of a function that takes the request's JSON body.
template <typename Body, Reply (*Handle)(Call&, Body)>
Reply with_body(Call& call) {
    auto body = protocol::from_json<Body>(call.request.body);
    if (!body) co_return bad_request(body.error().cause);
    co_return co_await Handle(call, std::move(*body));
}

/// The same for a body whose fields are all optional, and which may so be left out.
template <typename Body, Reply (*Handle)(Call&, Body)>
Reply with_optional_body(Call& call) {
    if (call.request.body.empty()) call.request.body = "{}";
    return with_body<Body, Handle>(call);
}

}  // namespace sebaris::server
