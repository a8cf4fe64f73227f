#include "wire.hpp"

namespace sebaris::net {
namespace {

/// An emptied queue keeps this much memory: enough for a move's messages.
constexpr std::size_t kept_capacity = 512;

}  // namespace

void Wire::queue(std::string_view bytes) {
    if (!is_open() || hanging_up_) return;

    queued_.append(bytes);
    if (queued_.size() > limits().write_queue_bytes) {
        // A burst within one turn is not the reader's fault.
        send_what_fits();
        if (queued_.size() > limits().write_queue_bytes) return reset();
    }

    if (std::exchange(flush_due_, true)) return;
    asio::post(socket().get_executor(), [self = shared_as<Wire>()] { self->flush(); });
}

void Wire::hang_up() {
    if (!std::exchange(hanging_up_, true) && !flush_due_) linger();
}

void Wire::flush() {
    send_what_fits();
    if (!is_open()) return;

    if (!queued_.empty()) {
        socket().async_wait(TcpSocket::wait_write,
                            [self = shared_as<Wire>()](ErrorCode /*error*/) { self->flush(); });
        return;
    }

    flush_due_ = false;
    if (queued_.capacity() > kept_capacity) queued_.shrink_to_fit();
    if (hanging_up_) linger();
}

void Wire::send_what_fits() {
    ErrorCode error;
    queued_.erase(0, socket().write_some(asio::buffer(queued_), error));
    if (error && error != asio::error::would_block) drop();
}

}  // namespace sebaris::net
