// When to ping a WebSocket, how long its answers take, and when to give it up.
#pragma once

#include <algorithm>
#include <chrono>
#include <string>
#include <string_view>

#include "sebaris/net/limits.hpp"

namespace sebaris::net {

class Heartbeat {
public:
    using Instant = std::chrono::steady_clock::time_point;

    void hear(Instant now) { heard_ = now; }

    void ping(std::string payload, Instant now) {
        awaited_ = std::move(payload);
        pinged_ = now;
    }

    /// Only the first echo of the latest ping is a measurement.
    void pong(std::string_view payload, Instant now) {
        if (awaited_.empty() || payload != awaited_) return;

        const auto sample = std::chrono::ceil<std::chrono::microseconds>(now - pinged_);
        round_trip_ = round_trip_.count() == 0 ? sample : ((3 * round_trip_) + sample) / 4;
        awaited_.clear();
    }

    /// While the server is not reading, silence and late pongs are its own doing.
    void excuse(Instant now) {
        awaited_.clear();
        hear(now);
    }

    Instant next_ping(const Limits& limits) const { return pinged_ + limits.ping_interval; }
    Instant death(const Limits& limits) const { return heard_ + limits.silence_timeout; }
    std::chrono::microseconds round_trip() const { return round_trip_; }

private:
    Instant heard_;
    Instant pinged_;
    std::string awaited_;
    std::chrono::microseconds round_trip_{0};
};

}  // namespace sebaris::net
