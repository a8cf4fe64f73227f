// A connection whose writes never wait: they join one bounded queue, sent once a turn of the loop.
#pragma once

#include <string>
#include <string_view>

#include "connection.hpp"

namespace sebaris::net {

class Wire : public Connection {
public:
    using Connection::Connection;

    /// Resets the connection if the queue cannot hold `bytes`.
    void queue(std::string_view bytes);

protected:
    /// Sends what is queued, then lingers. The caller sets an alarm.
    void hang_up();

private:
    void flush();
    void send_what_fits();

    std::string queued_;
    /// A call of `flush` is on its way: posted, or waiting for room in the socket.
    bool flush_due_ = false;
    bool hanging_up_ = false;
};

}  // namespace sebaris::net
