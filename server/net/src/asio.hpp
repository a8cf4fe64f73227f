// Asio's types, bound to the one concrete executor: the polymorphic one is copied at every step.
#pragma once

#include <chrono>
#include <utility>

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>

#include "sebaris/net/event_loop.hpp"

namespace sebaris::net {

namespace asio = boost::asio;

using Clock = std::chrono::steady_clock;
using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using Tcp = asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;
using TcpSocket = asio::basic_stream_socket<Tcp, Executor>;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;

struct EventLoop::Engine {
    /// The hint says that one thread runs it. Any thread may still post.
    asio::io_context context{1};
    asio::executor_work_guard<Executor> keep_running{context.get_executor()};
};

}  // namespace sebaris::net
