#include "listening.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include <boost/asio/ip/v6_only.hpp>

namespace sebaris::net {
namespace {

using Kind = ListenError::Kind;

struct HostAndPort {
    std::string_view host;
    std::uint16_t port;
};

std::optional<HostAndPort> split(std::string_view address) {
    const auto colon = address.rfind(':');
    if (colon == std::string_view::npos) return std::nullopt;

    std::uint16_t port = 0;
    const char* const end = address.data() + address.size();
    const auto [rest, error] = std::from_chars(address.data() + colon + 1, end, port);
    if (error != std::errc() || rest != end) return std::nullopt;

    std::string_view host = address.substr(0, colon);
    if (host.size() > 2 && host.starts_with('[') && host.ends_with(']')) {
        host = host.substr(1, host.size() - 2);
    } else if (host.find_first_of(":/[] ") != std::string_view::npos) {
        return std::nullopt;
    }
    return HostAndPort{.host = host, .port = port};
}

/// The endpoints to try, best first.
std::vector<Tcp::endpoint> resolve(const Executor& executor, const HostAndPort& wanted) {
    if (wanted.host.empty()) return {{Tcp::v6(), wanted.port}, {Tcp::v4(), wanted.port}};

    asio::ip::basic_resolver<Tcp, Executor> resolver(executor);
    ErrorCode ignored;
    std::vector<Tcp::endpoint> endpoints;
    for (const auto& found : resolver.resolve(wanted.host, std::to_string(wanted.port),
                                              Tcp::resolver::numeric_service, ignored)) {
        endpoints.push_back(found.endpoint());
    }

    // Of a name's addresses, the IPv4 one is what every client can reach.
    std::ranges::stable_partition(endpoints, [](const auto& at) { return at.address().is_v4(); });
    return endpoints;
}

ErrorCode try_listening(Acceptor& acceptor, const Tcp::endpoint& endpoint) {
    ErrorCode error;
    acceptor.open(endpoint.protocol(), error);

    // Without it, a restart would wait a minute for the last run's connections to time out.
    if (!error) acceptor.set_option(Acceptor::reuse_address(true), error);
    if (!error && endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false), error);
    if (!error) acceptor.bind(endpoint, error);
    if (!error) acceptor.listen(Acceptor::max_listen_connections, error);

    ErrorCode ignored;
    if (error) acceptor.close(ignored);
    return error;
}

ListenError failure(Kind kind, std::string_view address, const std::string& cause) {
    return {.kind = kind, .message = "cannot listen on '" + std::string(address) + "': " + cause};
}

}  // namespace

std::optional<ListenError> listen_at(Acceptor& acceptor, std::string_view address) {
    const auto wanted = split(address);
    if (!wanted) {
        return failure(Kind::bad_address, address,
                       "write HOST:PORT with a port up to 65535, such as 127.0.0.1:8080, "
                       "0.0.0.0:8080 or [::1]:8080");
    }

    ErrorCode error;
    for (const auto& endpoint : resolve(acceptor.get_executor(), *wanted)) {
        error = try_listening(acceptor, endpoint);
        if (!error) return std::nullopt;

        // Another of the name's addresses may be free, but half its clients would miss us there.
        if (error == asio::error::address_in_use) {
            return failure(Kind::in_use, address, "the port is already in use");
        }
    }

    if (!error) return failure(Kind::bad_address, address, "the host name is not known");
    if (error == boost::system::errc::address_not_available) {
        return failure(Kind::bad_address, address, "this machine has no such address");
    }
    if (error == asio::error::access_denied) {
        return failure(Kind::not_permitted, address,
                       "permission denied (a port below 1024 needs privileges)");
    }
    return failure(Kind::other, address, error.message());
}

std::string to_string(const Tcp::endpoint& endpoint) {
    const std::string host = endpoint.address().to_string();
    const std::string port = std::to_string(endpoint.port());
    return endpoint.address().is_v6() ? "[" + host + "]:" + port : host + ":" + port;
}

}  // namespace sebaris::net
