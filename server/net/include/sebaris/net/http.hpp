// An HTTP request and its response, as plain values.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sebaris::net {

/// A header or a query parameter.
struct Field {
    std::string name;
    std::string value;

    friend bool operator==(const Field&, const Field&) = default;
};

/// Who is at the other end, seen through any trusted proxies.
struct Client {
    std::string address;
    /// What to count limits by: an IPv4 address, or the /64 in which an IPv6 host picks its own.
    std::string network;
};

/// Decoded text is whatever bytes the client chose, and need not be UTF-8.
struct Request {
    /// A HEAD request arrives as `GET`, and its response leaves without the body.
    std::string method;
    /// Decoded. `/` has no segment, `/a/b` has two, and `/a/` ends with an empty one.
    std::vector<std::string> path;
    /// Decoded, with `+` as a space.
    std::vector<Field> query;
    std::vector<Field> headers;
    std::string body;
    Client client;

    /// The first header with this name, in any case.
    std::optional<std::string_view> header(std::string_view name) const;
    /// The first query parameter with exactly this name.
    std::optional<std::string_view> parameter(std::string_view name) const;
};

/// Bytes that last as long as the program, and so are sent without a copy.
struct StaticBytes {
    std::string_view bytes;
};

struct Response {
    int status = 200;
    /// The server writes `Content-Length`, `Connection` and `Date` itself. It leaves out a header
    /// whose name is not a token, and turns a value's control characters into spaces.
    std::vector<Field> headers;
    std::variant<std::string, StaticBytes> body;
    /// Why the request was refused, for the service's own counting. It is not sent.
    std::string refusal;

    std::string_view bytes() const;
};

}  // namespace sebaris::net
