// Publish and subscribe across all servers on a database.
#pragma once

#include "sebaris/core/bus.hpp"

#include "postgres/channel.hpp"
#include "threads.hpp"

namespace sebaris::server::store {

/// Every server hears every notice, and drops those that it has no subscriber for.
class SharedBus final : public Bus {
public:
    SharedBus(const PostgresAddress& address, Post post);
    ~SharedBus() override { send_gathered(); }

    /// Tells every subscriber on this server that notices may have been lost. That makes them all
    /// read, and an outage gives several causes, so it is done at most once a tick.
    void tell_missed();

private:
    void pass_on(const Topic& topic, const Notice& notice) override;
    void send_gathered();
    void hear(std::string_view lines);
    void tick();

    /// The notices of one turn of the event loop.
    std::string gathered_;
    bool has_told_missed_ = false;
    bool owes_missed_ = false;
    IoThread io_;
    Channel channel_;
};

}  // namespace sebaris::server::store
