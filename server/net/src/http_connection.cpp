#include "http_connection.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "client.hpp"
#include "objection.hpp"
#include "response_head.hpp"
#include "target.hpp"
#include "websocket_connection.hpp"

namespace sebaris::net {
namespace {

/// How many may be hearing that there is no room. Any more are closed without a word.
constexpr std::size_t most_turned_away = 64;
constexpr std::string_view retry_after_s = "5";
constexpr std::string_view go_ahead = "HTTP/1.1 100 Continue\r\n\r\n";

class HttpConnection final : public Connection {
public:
    HttpConnection(std::shared_ptr<Site> site, TcpSocket socket, const AddressBytes& peer,
                   Roster::Entry entry)
        : Connection(std::move(site), std::move(socket), std::move(entry)),
          peer_(peer),
          incoming_(limits().header_bytes) {}

    void await_request() {
        state_ = State::idle;
        headers_only_ = false;
        if (site().stopping) return hang_up();
        if (incoming_.size() > 0) return read_head();

        incoming_.shrink_to_fit();
        set_alarm(limits().idle_timeout);
        socket().async_wait(TcpSocket::wait_read, [self = self()](ErrorCode error) {
            if (!error && self->is_open()) self->read_head();
        });
    }

    /// The rest of the stream cannot be trusted to start at a request, so the connection closes.
    void refuse(const Objection& objection) {
        Response response = site().service.refuse(objection.status, objection.cause);
        response.headers.insert(response.headers.end(), objection.headers.begin(),
                                objection.headers.end());
        if (objection.status == 503) {
            response.headers.push_back(
                {.name = "Retry-After", .value = std::string(retry_after_s)});
        }
        keep_alive_ = false;
        respond(std::move(response));
    }

    void wind_down() override {
        if (state_ == State::idle) drop();
    }

private:
    enum class State : std::uint8_t { idle, receiving, handling, responding, closing };

    std::shared_ptr<HttpConnection> self() { return shared_as<HttpConnection>(); }

    /// A handler that takes `next` step of receiving, unless that has failed or run out of time.
    auto then(void (HttpConnection::*next)(std::size_t)) {
        return [self = self(), next](ErrorCode error, std::size_t bytes) {
            if (self->state_ != State::receiving || !self->is_open()) return;
            if (error) return self->on_failure(error);
            std::invoke(next, *self, bytes);
        };
    }

    void on_failure(ErrorCode error) {
        const bool in_body = parser_->is_header_done();
        if (const auto objection = objection_for(error, in_body, limits(), body_bytes_)) {
            return refuse(*objection);
        }
        drop();
    }

    void read_head() {
        state_ = State::receiving;
        set_alarm(limits().request_timeout);

        parser_.emplace();
        parser_->header_limit(static_cast<std::uint32_t>(limits().header_bytes));
        // The head says which limit the body has.
        parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
        http::async_read_header(socket(), incoming_, *parser_, then(&HttpConnection::on_head));
    }

    void on_head(std::size_t bytes) {
        const auto& head = parser_->get();
        headers_only_ = head.method() == http::verb::head;
        keep_alive_ = head.keep_alive();

        // Beast applies its limit to each piece that it parses, not to their sum.
        if (bytes > limits().header_bytes) return refuse(head_too_large(limits()));
        if (const auto objection = objection_to_head(head)) return refuse(*objection);

        auto target = parse_target(head.target());
        if (!target) return refuse({.status = 400, .cause = "The request's address is malformed."});
        begin_request(std::move(*target));

        body_bytes_ = site().service.body_limit(request_).value_or(limits().body_bytes);
        if (parser_->content_length().value_or(0) > body_bytes_) {
            return refuse(body_too_large(body_bytes_));
        }
        parser_->body_limit(body_bytes_);

        // A slow line needs longer for a body that is larger than most.
        const std::uint64_t shares = parser_->content_length().value_or(0) / limits().body_bytes;
        if (shares > 1) set_alarm(limits().request_timeout * static_cast<int>(shares));

        if (parser_->is_done()) return on_body(0);
        if (head.version() == 11 && same_ignoring_case(head[http::field::expect], "100-continue")) {
            return asio::async_write(socket(), asio::buffer(go_ahead),
                                     then(&HttpConnection::read_body));
        }
        read_body(0);
    }

    /// Copies the headers before the body is read: Beast mixes a chunked body's trailers in with
    /// them, and no proxy has vouched for those.
    void begin_request(Target target) {
        const auto& head = parser_->get();
        upgrading_ = boost::beast::websocket::is_upgrade(head);

        request_ = {.method = headers_only_ ? "GET" : std::string(head.method_string()),
                    .path = std::move(target.path),
                    .query = std::move(target.query)};
        for (const auto& field : head) {
            request_.headers.push_back({.name = field.name_string(), .value = field.value()});
        }
        request_.client = client_behind(peer_, request_.headers, site().trusted_proxies);
    }

    void read_body(std::size_t /*bytes*/) {
        http::async_read(socket(), incoming_, *parser_, then(&HttpConnection::on_body));
    }

    void on_body(std::size_t /*bytes*/) {
        request_.body = std::move(parser_->get().body());
        parser_.reset();
        state_ = State::handling;
        clear_alarm();

        try {
            if (upgrading_) return upgrade();
            site().service.handle(std::move(request_), reply());
        } catch (const std::exception& exception) {
            site().service.warn(std::string("A request failed: ") + exception.what());
            if (state_ == State::handling) refuse({.status = 500, .cause = "The server failed."});
        }
    }

    Service::Reply reply() {
        return [self = self(), number = ++requests_](Response response) {
            const bool awaited = self->state_ == State::handling && self->requests_ == number;
            if (awaited && self->is_open()) self->respond(std::move(response));
        };
    }

    std::optional<Objection> objection_to_upgrade() {
        if (auto objection = objection_to_handshake(request_)) return objection;
        if (incoming_.size() > 0) {
            return Objection{.status = 400, .cause = "Frames came before the handshake's answer."};
        }
        if (site().stopping) return Objection{.status = 503, .cause = "The server is stopping."};

        // Any other peer was counted when it connected.
        if (!is_among(peer_, site().trusted_proxies)) return std::nullopt;
        return objection_to_one_more_from(request_.client.network, site());
    }

    void upgrade() {
        if (const auto objection = objection_to_upgrade()) return refuse(*objection);

        auto outcome = site().service.upgrade(request_);
        if (auto* refusal = std::get_if<Response>(&outcome)) return respond(std::move(*refusal));

        state_ = State::closing;
        leave_roster();
        serve_websocket(shared_site(), std::move(socket()), request_.client,
                        *request_.header("Sec-WebSocket-Key"),
                        std::get<std::shared_ptr<SocketListener>>(std::move(outcome)));
    }

    void respond(Response response) {
        state_ = State::responding;
        keep_alive_ = keep_alive_ && !site().stopping;
        response_ = std::move(response);
        head_ = response_head(response_, keep_alive_);

        const bool has_body = !headers_only_ && status_allows_body(response_.status);
        const std::array<asio::const_buffer, 2> buffers = {
            asio::buffer(head_), asio::buffer(has_body ? response_.bytes() : "")};

        // Asio asks this before each write, so a slow client has time for as long as it reads.
        const auto next_size = [this](ErrorCode error, std::size_t sent) {
            set_alarm(limits().write_timeout);
            return asio::transfer_all()(error, sent);
        };
        asio::async_write(
            socket(), buffers, next_size,
            [self = self()](ErrorCode error, std::size_t /*bytes*/) { self->on_responded(error); });
    }

    void on_responded(ErrorCode error) {
        if (error || !is_open()) return drop();

        request_ = {};
        response_ = {};
        if (keep_alive_) return await_request();
        hang_up();
    }

    void hang_up() {
        state_ = State::closing;
        set_alarm(limits().close_timeout);
        linger();
    }

    void on_alarm() override {
        if (state_ == State::responding) return reset();
        if (state_ != State::receiving) return drop();

        ErrorCode ignored;
        socket().cancel(ignored);
        refuse({.status = 408, .cause = "The request took too long to arrive."});
    }

    AddressBytes peer_;
    boost::beast::flat_buffer incoming_;
    std::optional<http::request_parser<http::string_body>> parser_;
    Request request_;
    Response response_;
    std::string head_;
    std::size_t body_bytes_ = 0;
    std::uint64_t requests_ = 0;
    State state_ = State::idle;
    bool headers_only_ = false;
    bool keep_alive_ = false;
    bool upgrading_ = false;
};

}  // namespace

void serve_http(const std::shared_ptr<Site>& site, TcpSocket socket, const AddressBytes& peer) {
    const auto network = is_among(peer, site->trusted_proxies) ? "" : client_at(peer).network;
    auto objection = objection_to_one_more_from(network, *site);
    if (site->roster.admitted() >= site->limits.connections) {
        objection = {.status = 503, .cause = "The server has no room for another connection."};
    }

    const auto connect = [&](Roster::Entry entry) {
        return std::make_shared<HttpConnection>(site, std::move(socket), peer, std::move(entry));
    };
    if (!objection) {
        connect({.network = network})->await_request();
    } else if (site->roster.turned_away() < most_turned_away) {
        connect({.admitted = false})->refuse(*objection);
    }
}

}  // namespace sebaris::net
