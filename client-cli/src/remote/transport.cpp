#include "sebaris/cli/remote/transport.hpp"

#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/refusals.hpp"

#include "wire.hpp"

namespace sebaris::cli {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::use_awaitable;

Failure timeout_of(const ServerUrl& server) {
    return {phrase::unreachable({.server = server.text(), .cause = phrase::timed_out()})};
}

/// One request on a connection of its own.
class Exchange {
public:
    Exchange(const ServerUrl& server, const HttpRequest& request)
        : wire_(io_.get_executor(), server), outcome_(timeout_of(server)) {
        request_.method_string(request.method);
        request_.target(server.api_target(request.target));
        request_.set(http::field::host, server.authority);
        request_.set(http::field::user_agent, "sebaris");
        request_.keep_alive(false);
        if (request.token) request_.set(http::field::authorization, "Bearer " + *request.token);
        if (!request.body.empty()) request_.set(http::field::content_type, "application/json");

        request_.body() = request.body;
        request_.prepare_payload();
        parser_.body_limit(limits::answer_bytes);
    }

    Attempt<HttpAnswer> run(const std::stop_token& stop) {
        const std::stop_callback on_stop(stop, [this] { io_.stop(); });
        asio::co_spawn(io_, converse(), asio::detached);

        io_.run_for(limits::connecting);
        if (is_connected_) io_.run_for(limits::answering - limits::connecting);
        return outcome_;
    }

private:
    asio::awaitable<void> converse() {
        try {
            co_await wire_.connect();
            is_connected_ = true;
            co_await http::async_write(wire_, request_, use_awaitable);
            co_await http::async_read(wire_, buffer_, parser_, use_awaitable);
            outcome_ = answer();
        } catch (const boost::system::system_error& error) {
            outcome_ = wire_.explain(error.code());
        }
    }

    HttpAnswer answer() {
        auto& response = parser_.get();
        return {.status = response.result_int(),
                .body = std::move(response.body()),
                .location = std::string(response[http::field::location]),
                .retry_after = std::string(response[http::field::retry_after])};
    }

    // An abandoned operation is destroyed with `io_`, and may still touch these.
    http::request<http::string_body> request_;
    http::response_parser<http::string_body> parser_;
    beast::flat_buffer buffer_;

    asio::io_context io_;
    Wire wire_;
    bool is_connected_ = false;
    Attempt<HttpAnswer> outcome_;
};

}  // namespace

Attempt<HttpAnswer> exchange(const ServerUrl& server, const HttpRequest& request,
                             const std::stop_token& stop) {
    return Exchange(server, request).run(stop);
}

class Socket::Connection {
public:
    explicit Connection(const ServerUrl& server)
        : server_(server),
          stream_(io_.get_executor(), server),
          thread_([this](const std::stop_token& stop) { run(stop); }) {}

    void send(std::string message) {
        asio::post(io_, [this, message = std::move(message)]() mutable {
            outbox_.push_back(std::move(message));
            if (is_open_ && outbox_.size() == 1) asio::co_spawn(io_, write(), asio::detached);
        });
    }

    Mail collect() {
        const std::scoped_lock lock(mutex_);
        return {.messages = std::exchange(mail_.messages, {}), .closed = mail_.closed};
    }

private:
    void run(const std::stop_token& stop) {
        const std::stop_callback on_stop(stop, [this] { io_.stop(); });
        asio::co_spawn(io_, listen(), asio::detached);

        io_.run_for(limits::connecting);
        if (is_open_) io_.run();
        close(timeout_of(server_));
        abort_operations();
    }

    /// A read that waits to answer a ping is kept by the stream, and keeps the stream in turn, so
    /// neither would be destroyed with `io_`.
    void abort_operations() {
        beast::error_code ignored;
        stream_.next_layer().next_layer().close(ignored);
        for (io_.restart(); io_.poll() > 0;) {
            io_.restart();
        }
    }

    asio::awaitable<void> listen() {
        try {
            co_await open();
            if (!outbox_.empty()) asio::co_spawn(io_, write(), asio::detached);

            for (bool has_room = true; has_room; has_room = deliver()) {
                co_await stream_.async_read(buffer_, use_awaitable);
            }
            close(stream_.next_layer().explain(asio::error::no_buffer_space));
        } catch (const boost::system::system_error& error) {
            close(explain(error.code()));
        }
    }

    asio::awaitable<void> open() {
        co_await stream_.next_layer().connect();

        stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = limits::connecting,
                                                           .idle_timeout = limits::socket_silence,
                                                           .keep_alive_pings = true});
        stream_.read_message_max(limits::message_bytes);

        const std::string target = server_.api_target("/ws");
        co_await stream_.async_handshake(greeting_, server_.authority, target, use_awaitable);
        is_open_ = true;
    }

    asio::awaitable<void> write() {
        try {
            for (; !outbox_.empty(); outbox_.pop_front()) {
                const auto bytes = asio::buffer(outbox_.front());
                co_await stream_.async_write(bytes, use_awaitable);
            }
        } catch (const boost::system::system_error& error) {
            close(explain(error.code()));
        }
    }

    /// False once the reader has fallen too far behind.
    bool deliver() {
        const std::scoped_lock lock(mutex_);
        mail_.messages.push_back(beast::buffers_to_string(buffer_.data()));
        buffer_.clear();
        return mail_.messages.size() < limits::unread_messages;
    }

    Failure explain(const beast::error_code& error) {
        if (error != websocket::error::upgrade_declined) return stream_.next_layer().explain(error);
        return {phrase::strange_answer(
            {.server = server_.text(), .cause = "HTTP " + std::to_string(greeting_.result_int())})};
    }

    void close(const Failure& cause) {
        const std::scoped_lock lock(mutex_);
        if (!mail_.closed) mail_.closed = cause;
        io_.stop();
    }

    std::mutex mutex_;
    Mail mail_;

    // The rest belongs to the connection's thread, which is joined before any of it is destroyed.
    ServerUrl server_;
    std::deque<std::string> outbox_;
    beast::flat_buffer buffer_;
    websocket::response_type greeting_;
    bool is_open_ = false;
    asio::io_context io_;
    websocket::stream<Wire, false> stream_;
    std::jthread thread_;
};

Socket::Socket(const ServerUrl& server) : connection_(std::make_unique<Connection>(server)) {}

Socket::~Socket() = default;

void Socket::send(std::string message) {
    connection_->send(std::move(message));
}

Socket::Mail Socket::collect() {
    return connection_->collect();
}

}  // namespace sebaris::cli
