// Asks a running server whether it is ready, for containers that have no other HTTP client.
#include <iostream>

#include <boost/asio/ip/tcp.hpp>
#include <boost/url/authority_view.hpp>

#include "commands.hpp"

namespace sebaris::server {
namespace {

constexpr std::chrono::seconds patience{5};

/// A server that listens on every interface is dialled on loopback.
std::string host_to_dial(const std::string& host) {
    if (host.empty() || host == "0.0.0.0") return "127.0.0.1";
    return host == "::" ? "::1" : host;
}

}  // namespace

ExitStatus healthcheck(const Options& options) {
    const auto address = boost::urls::parse_authority(options.listen);
    if (!address || !address->has_port()) {
        std::cerr << "--listen or SEBARIS_LISTEN must be HOST:PORT, such as 127.0.0.1:8080\n";
        return ExitStatus::wrong_usage;
    }

    boost::asio::ip::tcp::iostream stream;
    stream.expires_after(patience);
    stream.connect(host_to_dial(address->host_address()), std::string(address->port()));
    stream << "GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n" << std::flush;

    std::string version;
    int status = 0;
    stream >> version >> status;
    if (status == 200) return ExitStatus::done;

    const std::string cause =
        stream ? "it answered " + std::to_string(status) : stream.error().message();
    std::cerr << "The server at " << options.listen << " is not ready: " << cause << '\n';
    return ExitStatus::failed;
}

}  // namespace sebaris::server
