// Serves HTTP and WebSocket on one port. Not to be used from another thread while the loop runs.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sebaris/net/address_range.hpp"
#include "sebaris/net/event_loop.hpp"
#include "sebaris/net/limits.hpp"
#include "sebaris/net/service.hpp"

namespace sebaris::net {

struct ListenError {
    enum class Kind : std::uint8_t { bad_address, in_use, not_permitted, other };

    Kind kind;
    /// Names the address and the cause, ready to be shown.
    std::string message;
};

class Server {
public:
    /// `X-Forwarded-For` counts only on connections from `trusted_proxies`.
    Server(EventLoop& loop, Service& service, const Limits& limits,
           std::vector<AddressRange> trusted_proxies = {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    /// Drops whatever is still open, and tells the listeners so.
    ~Server();

    /// Takes `127.0.0.1:8080`, `[::1]:8080`, `localhost:8080`, or `:8080` for every interface.
    /// Port 0 is any free one. Clients are served once the loop runs.
    [[nodiscard]] std::optional<ListenError> listen(std::string_view address);

    /// Where it really listens, as in a URL: `127.0.0.1:41873` or `[::1]:8080`.
    std::string address() const;
    std::uint16_t port() const;

    /// WebSockets included.
    std::size_t open_connections() const;

    /// Accepts no more, lets requests in hand finish, and closes WebSockets with 1001. Posts
    /// `stopped` when all have gone, which takes at most `Limits::close_timeout`.
    void stop(std::function<void()> stopped);

private:
    class Listener;
    std::shared_ptr<Listener> listener_;
};

/// Raises the process's limit on open files as far as it may, and returns that limit.
std::size_t raise_descriptor_limit();

}  // namespace sebaris::net
