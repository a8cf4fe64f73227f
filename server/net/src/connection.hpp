// What HTTP and WebSocket connections share: a socket, an alarm, and the ways to end.
#pragma once

#include <memory>
#include <random>
#include <vector>

#include "sebaris/net/address_range.hpp"
#include "sebaris/net/limits.hpp"
#include "sebaris/net/service.hpp"

#include "asio.hpp"
#include "roster.hpp"

namespace sebaris::net {

/// What all of one server's connections have in common.
struct Site {
    Site(Service& served, const Limits& chosen_limits, std::vector<AddressRange> proxies)
        : service(served), limits(chosen_limits), trusted_proxies(std::move(proxies)) {}

    Service& service;
    Limits limits;
    std::vector<AddressRange> trusted_proxies;
    Roster roster;
    std::random_device entropy;
    bool stopping = false;
};

/// Kept alive by its pending operations and by the callbacks that it hands to the service.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(std::shared_ptr<Site> site, TcpSocket socket, Roster::Entry entry);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    virtual ~Connection();

    /// The server is stopping: end politely.
    virtual void wind_down() = 0;
    /// The server has stopped: end now, and never call the service again.
    virtual void abandon() { drop(); }

    TcpSocket& socket() { return socket_; }

protected:
    Site& site() { return *site_; }
    const std::shared_ptr<Site>& shared_site() const { return site_; }
    const Limits& limits() const { return site_->limits; }
    bool is_open() const { return socket_.is_open(); }

    template <typename Derived>
    std::shared_ptr<Derived> shared_as() {
        return std::static_pointer_cast<Derived>(shared_from_this());
    }

    /// Replaces any earlier alarm.
    void set_alarm(Clock::duration delay);
    void clear_alarm();
    virtual void on_alarm() = 0;

    /// Closes the socket at once.
    void drop();
    /// Also discards what the system still holds for a client that does not read.
    void reset();
    virtual void on_dropped() { leave_roster(); }
    void leave_roster() { site_->roster.remove(*this); }

    /// Ends our side, and drops when the client has ended its own. Closing over unread bytes would
    /// reset the connection, and could take our last words with it. The caller sets an alarm.
    void linger();

private:
    void discard_input();

    std::shared_ptr<Site> site_;
    TcpSocket socket_;
    Timer alarm_;
};

}  // namespace sebaris::net
