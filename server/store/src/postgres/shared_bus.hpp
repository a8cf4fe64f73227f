// Publish and subscribe across all servers on a database.
#pragma once

#include "sebaris/app/local_bus.hpp"

#include "postgres/channel.hpp"
#include "threads.hpp"

namespace sebaris::store {

/// Every server hears every notice, and drops those that it has no subscriber for.
class SharedBus final : public app::Bus {
public:
    SharedBus(const PostgresAddress& address, Post post);
    ~SharedBus() override { send_gathered(); }

    Subscription subscribe(app::Topic topic, Subscriber subscriber) override {
        return here_.subscribe(std::move(topic), std::move(subscriber));
    }

    void publish(const app::Topic& topic, const app::Notice& notice) override;

    /// Tells every subscriber on this server that notices may have been lost. That makes them all
    /// read, and an outage gives several causes, so it is done at most once a tick.
    void tell_missed();

private:
    void send_gathered();
    void hear(std::string_view lines);
    void tick();
    void poll_some_games();

    app::LocalBus here_;
    /// The notices of one turn of the event loop.
    std::string gathered_;
    std::size_t ticks_ = 0;
    bool has_told_missed_ = false;
    bool owes_missed_ = false;
    IoThread io_;
    Channel channel_;
};

}  // namespace sebaris::store
