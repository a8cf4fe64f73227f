// Carries lines of ASCII to every other server by LISTEN and NOTIFY, on a thread of its own.
#pragma once

#include <mutex>
#include <thread>

#include "sebaris/store/descriptor.hpp"

#include "postgres/connection.hpp"

namespace sebaris::server::store {

class Channel {
public:
    /// Each is called on the channel's thread.
    struct Listener {
        std::function<void(std::string lines)> on_lines;
        /// It listens again after a break, in which lines may have been lost.
        std::function<void()> on_reopened;
        std::function<void()> on_tick;
    };

    /// Listens before it returns, or throws.
    Channel(const PostgresAddress& address, Listener listener);
    /// Tries once more to send what is left.
    ~Channel();

    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;

    /// Takes whole lines. What gathers while some are being sent goes in one transaction.
    void send(std::string_view lines);

private:
    void run(const std::stop_token& stop);
    void listen();
    void flush();
    void receive();
    void wait(std::chrono::milliseconds patience) const;
    void wake() const;

    PostgresConnection db_;
    Listener listener_;
    std::string name_;
    bool is_listening_ = false;
    std::string unfinished_line_;
    Descriptor wakeup_;

    std::mutex mutex_;
    std::string unsent_;
    std::jthread thread_;
};

}  // namespace sebaris::server::store
