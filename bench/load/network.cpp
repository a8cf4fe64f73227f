#include "network.hpp"

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace sebaris::load {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

constexpr const char* host = "127.0.0.1";
constexpr std::uint32_t loopback_network = 127U << 24U;

/// How soon a wait notices a signal, or what another thread has done.
constexpr Duration longest_sleep = std::chrono::milliseconds(50);

void check(const ErrorCode& error, std::string_view what) {
    if (error) throw std::runtime_error(std::string(what) + " failed: " + error.message());
}

TcpSocket connected(asio::io_context& context, Port port, Address from) {
    TcpSocket socket(context.get_executor(), asio::ip::tcp::v4());
    if (from.host != Address().host) {
        socket.bind({asio::ip::address_v4(loopback_network + from.host), 0});
    }
    socket.connect({asio::ip::address_v4::loopback(), port});
    socket.set_option(asio::ip::tcp::no_delay(true));
    return socket;
}

class WebSocket final : public Socket {
public:
    WebSocket(TcpSocket socket, std::function<void(std::string_view)> on_message)
        : stream_(std::move(socket)), on_message_(std::move(on_message)) {
        stream_.secure_prng(false);
        stream_.async_handshake(host, "/api/v1/ws", [this](ErrorCode error) {
            check(error, "a WebSocket's handshake");
            read();
            write();
        });
    }

    void send(std::string text) override {
        queue_.push_back(std::move(text));
        if (can_write_) write();
    }

private:
    void read() {
        stream_.async_read(received_, [this](ErrorCode error, std::size_t size) {
            check(error, "reading a WebSocket");
            on_message_({static_cast<const char*>(received_.data().data()), size});
            received_.clear();
            read();
        });
    }

    void write() {
        can_write_ = queue_.empty();
        if (can_write_) return;

        const std::string& text = queue_.front();
        stream_.async_write(asio::buffer(text), [this](ErrorCode error, std::size_t /*size*/) {
            check(error, "writing to a WebSocket");
            queue_.pop_front();
            write();
        });
    }

    beast::websocket::stream<TcpSocket, false> stream_;
    std::function<void(std::string_view)> on_message_;
    beast::flat_buffer received_;
    std::deque<std::string> queue_;
    bool can_write_ = false;
};

}  // namespace

struct Network::Engine {
    asio::io_context context{1};
    asio::executor_work_guard<Executor> keep_running{context.get_executor()};
    std::vector<std::unique_ptr<Socket>> sockets;
};

Network::Network() : engine_(std::make_unique<Engine>()) {}

Network::~Network() = default;

Socket& Network::connect(Port port, std::function<void(std::string_view)> on_message,
                         Address from) {
    return *engine_->sockets.emplace_back(std::make_unique<WebSocket>(
        connected(engine_->context, port, from), std::move(on_message)));
}

void Network::at(Instant time, std::function<void()> task) {
    const auto timer = std::make_shared<Timer>(engine_->context.get_executor(), time);
    timer->async_wait([timer, due = std::move(task)](ErrorCode /*error*/) { due(); });
}

void Network::run_until(Instant time) {
    while (Clock::now() < time) {
        throw_if_interrupted();
        engine_->context.run_until(std::min(time, Clock::now() + longest_sleep));
    }
}

void Network::run_until(const std::string& what, const std::function<bool()>& is_done) {
    wait_for(what, is_done, [this] { engine_->context.run_one_for(longest_sleep); });
}

struct Http::Connection {
    Connection(Port port, Address from) : socket(connected(context, port, from)) {}

    Reply exchange(http::request<http::string_body>& request) {
        Reply reply{.request = std::string(request.method_string()) + ' '};
        reply.request.append(request.target().data(), request.target().size());

        ErrorCode error;
        request.set(http::field::host, host);
        request.prepare_payload();
        http::write(socket, request, error);
        check(error, reply.request);

        http::response_parser<http::string_body> parser;
        std::optional<ErrorCode> outcome;
        http::async_read(socket, received, parser,
                         [&](ErrorCode result, std::size_t /*size*/) { outcome = result; });

        context.restart();
        const auto is_answered = [&] { return outcome.has_value(); };
        wait_for(reply.request, is_answered, [this] { context.run_one_for(longest_sleep); });
        check(*outcome, reply.request);

        reply.status = parser.get().result_int();
        reply.body = std::move(parser.get().body());
        return reply;
    }

    asio::io_context context{1};
    TcpSocket socket;
    beast::flat_buffer received;
};

Http::Http(Port port, Address from) : connection_(std::make_unique<Connection>(port, from)) {}

Http::~Http() = default;

Reply Http::get(const std::string& path, const std::string& token) {
    http::request<http::string_body> request(http::verb::get, path, 11);
    if (!token.empty()) request.set(http::field::authorization, "Bearer " + token);
    return connection_->exchange(request);
}

Reply Http::put(const std::string& path, const std::string& token, const std::string& json) {
    http::request<http::string_body> request(http::verb::put, path, 11, json);
    request.set(http::field::authorization, "Bearer " + token);
    return connection_->exchange(request);
}

Reply Http::post(const std::string& path, const std::string& json, const std::string& token) {
    http::request<http::string_body> request(http::verb::post, path, 11, json);
    request.set(http::field::content_type, "application/json");
    if (!token.empty()) request.set(http::field::authorization, "Bearer " + token);
    return connection_->exchange(request);
}

}  // namespace sebaris::load
