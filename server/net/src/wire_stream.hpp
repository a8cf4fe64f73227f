// A wire in the shape that Beast wants beneath a WebSocket.
#pragma once

#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/role.hpp>

#include "wire.hpp"

namespace sebaris::net {

/// Each write takes all that it is given before it returns. So Beast's blocking writes never block,
/// and a pong or a close, which Beast sends by itself, cannot land inside another frame.
class WireStream {
public:
    using executor_type = Executor;

    explicit WireStream(Wire& wire) : wire_(&wire) {}

    Executor get_executor() { return wire_->socket().get_executor(); }

    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers) {
        for (const asio::const_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
            wire_->queue({static_cast<const char*>(buffer.data()), buffer.size()});
        }
        return asio::buffer_size(buffers);
    }

    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
        error.clear();
        return write_some(buffers);
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler handler) {
        succeed(std::move(handler), write_some(buffers));
    }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler handler) {
        wire_->socket().async_read_some(buffers, std::move(handler));
    }

    /// Only declared: Beast wants them of any stream that it writes to directly.
    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers);
    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers, ErrorCode& error);

    /// The wire's owner hangs up when Beast has finished, under a deadline that Beast lacks.
    template <typename Handler>
    friend void async_teardown(boost::beast::role_type /*role*/, WireStream& stream,
                               Handler handler) {
        stream.succeed(std::move(handler));
    }

    friend void beast_close_socket(WireStream& /*stream*/) {}

private:
    template <typename Handler, typename... Values>
    void succeed(Handler handler, Values... values) {
        asio::post(get_executor(),
                   boost::beast::bind_front_handler(std::move(handler), ErrorCode(), values...));
    }

    Wire* wire_;
};

}  // namespace sebaris::net
