// The reasons for which the server itself refuses a request, and the checks that find them.
#pragma once

#include <optional>
#include <string>

#include <boost/beast/http/error.hpp>
#include <boost/beast/http/message.hpp>

#include "ascii.hpp"
#include "connection.hpp"

namespace sebaris::net {

namespace http = boost::beast::http;

struct Objection {
    int status;
    std::string cause;
    std::vector<Field> headers;
};

inline Objection head_too_large(const Limits& limits) {
    return {.status = 431,
            .cause = "The request's address and headers are longer than " +
                     std::to_string(limits.header_bytes) + " bytes."};
}

inline Objection body_too_large(std::size_t most_bytes) {
    return {.status = 413,
            .cause = "The request's body is longer than " + std::to_string(most_bytes) + " bytes."};
}

/// Nothing, if the connection has failed and there is nobody to tell.
inline std::optional<Objection> objection_for(ErrorCode error, bool in_body, const Limits& limits,
                                              std::size_t body_bytes) {
    if (error == http::error::end_of_stream) return std::nullopt;
    if (error.category() != make_error_code(http::error::bad_value).category()) return std::nullopt;

    const bool overflow = error == http::error::buffer_overflow;
    if (error == http::error::body_limit || (overflow && in_body))
        return body_too_large(body_bytes);
    if (error == http::error::header_limit || overflow) return head_too_large(limits);
    return Objection{.status = 400,
                     .cause = "The request is not valid HTTP: " + error.message() + "."};
}

/// Beast lets through heads that a proxy in front could read in another way.
inline std::optional<Objection> objection_to_head(const http::request_header<>& head) {
    const auto hosts = head.count(http::field::host);
    if (hosts > 1 || (hosts == 0 && head.version() == 11)) {
        return Objection{.status = 400, .cause = "The request needs exactly one Host header."};
    }

    const auto encodings = head.count(http::field::transfer_encoding);
    const bool plainly_chunked =
        encodings == 1 && same_ignoring_case(head[http::field::transfer_encoding], "chunked") &&
        head.count(http::field::content_length) == 0 && head.version() == 11;
    if (encodings > 0 && !plainly_chunked) {
        return Objection{.status = 400,
                         .cause = "Transfer-Encoding must be a lone chunked, with no length."};
    }
    return std::nullopt;
}

inline std::optional<Objection> objection_to_handshake(const Request& request) {
    constexpr std::size_t key_characters = 24;

    if (request.header("Sec-WebSocket-Version") != "13") {
        return Objection{.status = 400,
                         .cause = "Sec-WebSocket-Version must be 13.",
                         .headers = {{"Sec-WebSocket-Version", "13"}}};
    }
    if (request.header("Sec-WebSocket-Key").value_or("").size() != key_characters) {
        return Objection{.status = 400, .cause = "Sec-WebSocket-Key must be 16 bytes in base64."};
    }
    return std::nullopt;
}

inline std::optional<Objection> objection_to_one_more_from(const std::string& network,
                                                           const Site& site) {
    if (site.roster.admitted_from(network) < site.limits.connections_per_address) {
        return std::nullopt;
    }
    return Objection{.status = 503, .cause = "Too many connections are open from your address."};
}

}  // namespace sebaris::net
