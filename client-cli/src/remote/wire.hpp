// A TCP stream that may or may not be under TLS. One type for both, so Beast is compiled once.
#pragma once

#include <optional>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/remote/server_url.hpp"

namespace sebaris::cli {

namespace asio = boost::asio;

class Wire {
public:
    using Tcp = asio::ip::tcp;
    // NOLINTNEXTLINE(readability-identifier-naming): Asio looks for this name.
    using executor_type = Tcp::socket::executor_type;

    Wire(const executor_type& executor, ServerUrl server)
        : server_(std::move(server)), socket_(executor) {}

    /// Throws `boost::system::system_error`, as reads and writes in a coroutine do.
    asio::awaitable<void> connect() {
        Tcp::resolver resolver(get_executor());
        const auto addresses =
            co_await resolver.async_resolve(server_.host, server_.port, asio::use_awaitable);
        co_await asio::async_connect(socket_, addresses, asio::use_awaitable);
        socket_.set_option(Tcp::no_delay(true));

        if (server_.is_secure) {
            Tls& tls = start_tls();
            co_await tls.async_handshake(asio::ssl::stream_base::client, asio::use_awaitable);
        }
    }

    /// An error of this wire, in the player's words.
    Failure explain(const boost::system::error_code& error) {
        const auto verdict = tls_ ? SSL_get_verify_result(tls_->native_handle()) : X509_V_OK;
        if (verdict == X509_V_OK)
            return {phrase::unreachable({.server = server_.text(), .cause = error.message()})};
        return {phrase::untrusted(
            {.server = server_.text(), .cause = X509_verify_cert_error_string(verdict)})};
    }

    executor_type get_executor() { return socket_.get_executor(); }
    Tcp::socket& next_layer() { return socket_; }

    // NOLINTBEGIN(misc-no-recursion): each step of an asynchronous operation starts the next.
    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        if (tls_) return tls_->async_read_some(buffers, std::forward<Handler>(handler));
        socket_.async_read_some(buffers, std::forward<Handler>(handler));
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        if (tls_) return tls_->async_write_some(buffers, std::forward<Handler>(handler));
        socket_.async_write_some(buffers, std::forward<Handler>(handler));
    }

    template <typename Handler>
    friend void async_teardown(boost::beast::role_type role, Wire& wire, Handler&& handler) {
        boost::beast::websocket::async_teardown(role, wire.socket_, std::forward<Handler>(handler));
    }
    // NOLINTEND(misc-no-recursion)

private:
    using Tls = asio::ssl::stream<Tcp::socket&>;

    /// Trusts the system's authorities, or those in `SSL_CERT_FILE` and `SSL_CERT_DIR`.
    Tls& start_tls() {
        asio::ssl::context& context = context_.emplace(asio::ssl::context::tls_client);
        context.set_default_verify_paths();
        context.set_verify_mode(asio::ssl::verify_peer);
        SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);

        Tls& tls = tls_.emplace(socket_, context);
        SSL* ssl = tls.native_handle();
        const char* host = server_.host.c_str();
        const bool expects_host =
            X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host) == 1 ||
            (SSL_set1_host(ssl, host) == 1 && SSL_set_tlsext_host_name(ssl, host) == 1);
        if (!expects_host) throw boost::system::system_error(asio::error::invalid_argument);
        return tls;
    }

    ServerUrl server_;
    Tcp::socket socket_;
    std::optional<asio::ssl::context> context_;
    std::optional<Tls> tls_;
};

}  // namespace sebaris::cli
