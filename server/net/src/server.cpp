#include "sebaris/net/server.hpp"

#include <sys/resource.h>

#include "http_connection.hpp"
#include "listening.hpp"

namespace sebaris::net {
namespace {

constexpr std::chrono::milliseconds accept_back_off(100);
constexpr std::chrono::seconds quiet_between_warnings(10);

AddressBytes bytes_of(const asio::ip::address& address) {
    if (address.is_v6()) return address.to_v6().to_bytes();
    return make_address_v6(asio::ip::v4_mapped, address.to_v4()).to_bytes();
}

}  // namespace

class Server::Listener : public std::enable_shared_from_this<Listener> {
public:
    Listener(EventLoop& loop, std::shared_ptr<Site> site)
        : loop_(loop), site_(std::move(site)), acceptor_(loop.engine().context) {}

    std::optional<ListenError> listen(std::string_view address) {
        if (auto error = listen_at(acceptor_, address)) return error;

        endpoint_ = acceptor_.local_endpoint();
        accept();
        return std::nullopt;
    }

    const Tcp::endpoint& endpoint() const { return endpoint_; }
    const Roster& roster() const { return site_->roster; }

    void stop(std::function<void()> stopped) {
        stop_accepting();
        tell_all(&Connection::wind_down);
        site_->roster.when_empty(
            [&loop = loop_, stopped = std::move(stopped)] { loop.post(stopped); });
        loop_.after(site_->limits.close_timeout,
                    [self = shared_from_this()] { self->tell_all(&Connection::abandon); });
    }

    void abandon() {
        stop_accepting();
        site_->roster.when_empty(nullptr);
        tell_all(&Connection::abandon);
    }

private:
    void accept() {
        if (!acceptor_.is_open()) return;

        auto on_accept = [self = shared_from_this()](ErrorCode error, TcpSocket socket) {
            if (!self->acceptor_.is_open()) return;
            if (error) return self->back_off(error);

            self->welcome(std::move(socket));
            self->accept();
        };
        acceptor_.async_accept(acceptor_.get_executor(), peer_, std::move(on_accept));
    }

    void welcome(TcpSocket socket) {
        ErrorCode error;
        socket.set_option(Tcp::no_delay(true), error);
        if (!error) socket.non_blocking(true, error);
        if (!error) serve_http(site_, std::move(socket), bytes_of(peer_.address()));
    }

    /// With no descriptors left, trying again at once would spin.
    void back_off(ErrorCode error) {
        if (const auto now = Clock::now(); now >= next_warning_) {
            next_warning_ = now + quiet_between_warnings;
            site_->service.warn("Cannot accept connections for now: " + error.message());
        }
        loop_.after(accept_back_off, [self = shared_from_this()] { self->accept(); });
    }

    void stop_accepting() {
        ErrorCode ignored;
        acceptor_.close(ignored);
        site_->stopping = true;
    }

    void tell_all(void (Connection::*order)()) {
        // Ending one connection may release another, so hold them all first.
        std::vector<std::shared_ptr<Connection>> held;
        for (Connection* connection : site_->roster.connections()) {
            held.push_back(connection->shared_from_this());
        }
        for (const auto& connection : held) {
            std::invoke(order, *connection);
        }
    }

    EventLoop& loop_;
    std::shared_ptr<Site> site_;
    Acceptor acceptor_;
    Tcp::endpoint endpoint_;
    Tcp::endpoint peer_;
    Clock::time_point next_warning_;
};

Server::Server(EventLoop& loop, Service& service, const Limits& limits,
               std::vector<AddressRange> trusted_proxies)
    : listener_(std::make_shared<Listener>(
          loop, std::make_shared<Site>(service, limits, std::move(trusted_proxies)))) {}

Server::~Server() {
    listener_->abandon();
}

std::optional<ListenError> Server::listen(std::string_view address) {
    return listener_->listen(address);
}

std::string Server::address() const {
    return to_string(listener_->endpoint());
}

std::uint16_t Server::port() const {
    return listener_->endpoint().port();
}

std::size_t Server::open_connections() const {
    return listener_->roster().admitted();
}

void Server::stop(std::function<void()> stopped) {
    listener_->stop(std::move(stopped));
}

std::size_t raise_descriptor_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);

    const rlimit raised = {.rlim_cur = limit.rlim_max, .rlim_max = limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

}  // namespace sebaris::net
