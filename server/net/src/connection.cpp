#include "connection.hpp"

#include <array>

namespace sebaris::net {

Connection::Connection(std::shared_ptr<Site> site, TcpSocket socket, Roster::Entry entry)
    : site_(std::move(site)), socket_(std::move(socket)), alarm_(socket_.get_executor()) {
    site_->roster.add(*this, std::move(entry));
}

Connection::~Connection() {
    leave_roster();
}

void Connection::set_alarm(Clock::duration delay) {
    alarm_.expires_after(delay);
    alarm_.async_wait([weak = weak_from_this()](ErrorCode error) {
        const auto self = weak.lock();
        if (error || !self || !self->is_open()) return;

        // An alarm that has already gone off cannot be cancelled, so see if it was replaced since.
        if (self->alarm_.expiry() <= Clock::now()) self->on_alarm();
    });
}

void Connection::clear_alarm() {
    alarm_.expires_at(Clock::time_point::max());
}

void Connection::drop() {
    if (!is_open()) return;

    ErrorCode ignored;
    socket_.close(ignored);
    clear_alarm();
    on_dropped();
}

void Connection::reset() {
    ErrorCode ignored;
    socket_.set_option(TcpSocket::linger(true, 0), ignored);
    drop();
}

void Connection::linger() {
    ErrorCode ignored;
    socket_.shutdown(TcpSocket::shutdown_send, ignored);
    discard_input();
}

void Connection::discard_input() {
    // Nothing ever reads it, so all of a thread's connections can share it.
    static thread_local std::array<char, 16'384> sink;

    auto on_read = [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
        if (error) return self->drop();
        self->discard_input();
    };
    socket_.async_read_some(asio::buffer(sink), std::move(on_read));
}

}  // namespace sebaris::net
