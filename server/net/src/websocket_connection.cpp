#include "websocket_connection.hpp"

#include <cstring>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "heartbeat.hpp"
#include "wire_stream.hpp"

namespace sebaris::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

/// Reading goes on this far ahead of the listener, so that pongs and closes are seen on time.
constexpr std::size_t read_ahead_messages = 8;
constexpr std::size_t kept_read_capacity = 2048;

/// As much of `reason` as a close frame holds, cut between characters.
std::string_view fitting(std::string_view reason) {
    std::size_t size = std::min(reason.size(), websocket::reason_string::static_capacity);
    while (size > 0 && size < reason.size() && (reason[size] & 0xC0) == 0x80) {
        --size;
    }
    return reason.substr(0, size);
}

/// All that Beast needs of a handshake to answer it.
http::request<http::empty_body> handshake_with(std::string_view key) {
    http::request<http::empty_body> request(http::verb::get, "/", 11);
    request.set(http::field::host, "");
    request.set(http::field::connection, "upgrade");
    request.set(http::field::upgrade, "websocket");
    request.set(http::field::sec_websocket_version, "13");
    request.set(http::field::sec_websocket_key, key);
    return request;
}

class WebSocketConnection final : public Wire, public Socket {
public:
    WebSocketConnection(std::shared_ptr<Site> site, TcpSocket socket, Client client,
                        std::shared_ptr<SocketListener> listener)
        : Wire(std::move(site), std::move(socket), {.network = client.network}),
          stream_(*this),
          client_(std::move(client)),
          listener_(std::move(listener)) {}

    /// A listener that lost its `done` must still learn that its socket is gone.
    ~WebSocketConnection() override {
        ending_ = true;
        if (listener_) listener_->on_close();
    }

    void open(std::string_view key) {
        stream_.set_option(websocket::stream_base::decorator(
            [](websocket::response_type& answer) { answer.set(http::field::server, "Sebaris"); }));
        stream_.auto_fragment(false);
        stream_.read_message_max(limits().message_bytes);
        stream_.control_callback([this](websocket::frame_type type, beast::string_view payload) {
            const auto now = Clock::now();
            heartbeat_.hear(now);
            if (type == websocket::frame_type::pong) heartbeat_.pong(payload, now);
        });
        stream_.accept(handshake_with(key));

        heartbeat_.hear(Clock::now());
        ping();
        set_heartbeat_alarm();
        read();
        tell([this] { listener_->on_open(*this); });
    }

    void send(std::string_view text) override {
        if (ending_ || !stream_.is_open()) return;

        ErrorCode ignored;
        stream_.write(asio::buffer(text), ignored);
    }

    void close(CloseCode code, std::string_view reason) override {
        inbox_.clear();
        if (ending_) return;

        begin_to_end();
        if (!stream_.is_open()) return;  // Beast is closing already, and `on_read` will hang up.
        stream_.async_close({static_cast<websocket::close_code>(code), fitting(reason)},
                            [self = self()](ErrorCode /*error*/) { self->hang_up(); });
    }

    std::chrono::microseconds round_trip() const override { return heartbeat_.round_trip(); }
    const Client& client() const override { return client_; }

    void wind_down() override { close(CloseCode::going_away, "The server is stopping."); }

    void abandon() override {
        inbox_.clear();
        in_hand_ = false;
        drop();
        advance();
    }

private:
    /// A text message, or nothing for a binary one.
    using Message = std::optional<std::string>;

    std::shared_ptr<WebSocketConnection> self() { return shared_as<WebSocketConnection>(); }

    void read() {
        reading_ = true;
        stream_.async_read(incoming_, [self = self()](ErrorCode error, std::size_t /*bytes*/) {
            self->on_read(error);
        });
    }

    void on_read(ErrorCode error) {
        reading_ = false;
        if (error) {
            if (!ending_) begin_to_end();
            return hang_up();
        }
        if (ending_) return;

        heartbeat_.hear(Clock::now());
        Message& message = inbox_.emplace_back();
        if (stream_.got_text()) {
            message.emplace(static_cast<const char*>(incoming_.data().data()), incoming_.size());
        }
        incoming_.clear();
        if (incoming_.capacity() > kept_read_capacity) incoming_.shrink_to_fit();

        if (inbox_.size() < read_ahead_messages) read();
        advance();
    }

    /// Takes the next step that is due: a message for the listener, or the farewell.
    void advance() {
        if (in_hand_) return;
        if (!inbox_.empty()) return deliver();
        if (!ending_) return;

        if (const auto listener = std::exchange(listener_, nullptr)) listener->on_close();
        if (!is_open()) leave_roster();
    }

    /// The listener is never called from within one of its own calls.
    void advance_soon() {
        asio::post(socket().get_executor(), [self = self()] { self->advance(); });
    }

    void deliver() {
        const Message message = std::move(inbox_.front());
        inbox_.erase(inbox_.begin());
        if (!reading_ && !ending_) {
            heartbeat_.excuse(Clock::now());
            read();
        }

        in_hand_ = true;
        if (message) {
            tell([&] { listener_->on_message(*message, [self = self()] { self->on_done(); }); });
        } else {
            tell([this] { listener_->on_binary_message(); });
            on_done();
        }
    }

    void on_done() {
        in_hand_ = false;
        if (ending_ || !inbox_.empty()) advance_soon();
    }

    /// A fault in one socket's listener must not take down everyone else's.
    void tell(const auto& call) {
        try {
            call();
        } catch (const std::exception& exception) {
            site().service.warn(std::string("A WebSocket's listener failed: ") + exception.what());
            close(CloseCode::internal_error, "The server failed.");
            on_done();
        }
    }

    void ping() {
        const std::uint64_t secret = std::uniform_int_distribution<std::uint64_t>()(site().entropy);
        std::string payload(sizeof secret, '\0');
        std::memcpy(payload.data(), &secret, sizeof secret);

        ErrorCode ignored;
        if (stream_.is_open()) stream_.ping({payload.data(), payload.size()}, ignored);
        heartbeat_.ping(std::move(payload), Clock::now());
    }

    void set_heartbeat_alarm() {
        const auto due = std::min(heartbeat_.next_ping(limits()), heartbeat_.death(limits()));
        set_alarm(due - Clock::now());
    }

    void on_alarm() override {
        if (ending_) return reset();

        const auto now = Clock::now();
        if (!reading_) heartbeat_.excuse(now);
        if (now >= heartbeat_.death(limits())) return reset();

        if (now >= heartbeat_.next_ping(limits())) ping();
        set_heartbeat_alarm();
    }

    void begin_to_end() {
        ending_ = true;
        set_alarm(limits().close_timeout);
        advance_soon();
    }

    void on_dropped() override {
        ending_ = true;
        advance_soon();
    }

    websocket::stream<WireStream, false> stream_;
    beast::flat_buffer incoming_;
    std::vector<Message> inbox_;
    Heartbeat heartbeat_;
    Client client_;
    /// Null once it has been told of the close.
    std::shared_ptr<SocketListener> listener_;
    bool reading_ = false;
    /// The listener has a message, and has not yet called `done`.
    bool in_hand_ = false;
    /// Nothing more is read or sent, though the inbox is still delivered.
    bool ending_ = false;
};

}  // namespace

void serve_websocket(std::shared_ptr<Site> site, TcpSocket socket, Client client,
                     std::string_view key, std::shared_ptr<SocketListener> listener) {
    std::make_shared<WebSocketConnection>(std::move(site), std::move(socket), std::move(client),
                                          std::move(listener))
        ->open(key);
}

}  // namespace sebaris::net
