// What a server asks of the program behind it. Every call and callback is on the loop's thread.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <variant>

#include "sebaris/net/http.hpp"
#include "sebaris/net/socket.hpp"

namespace sebaris::net {

class Service {
public:
    using Reply = std::function<void(Response)>;
    using Upgrade = std::variant<Response, std::shared_ptr<SocketListener>>;

    virtual ~Service() = default;

    /// Calls `reply` once, at once or later. That is safe even if the client has gone.
    virtual void handle(Request request, Reply reply) = 0;

    /// A limit on this request's body in place of the usual one. Only its head has arrived.
    virtual std::optional<std::size_t> body_limit(const Request& /*head*/) { return std::nullopt; }

    /// Refuses a well-formed WebSocket handshake with a response, or gives the socket's listener.
    virtual Upgrade upgrade(const Request& request) = 0;

    /// Words one of the server's own refusals: 400, 408, 413, 431, 503 (too many connections), or
    /// 500 when `handle` or `upgrade` has thrown. `cause` is a sentence with no client's text.
    virtual Response refuse(int status, std::string_view cause) = 0;

    /// Something for the host's log, such as having no descriptors left.
    virtual void warn(std::string_view trouble) = 0;
};

}  // namespace sebaris::net
