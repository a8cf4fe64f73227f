// Publish and subscribe within one server.
#pragma once

#include <map>

#include "sebaris/app/ports/bus.hpp"

namespace sebaris::app {

/// Must outlive its subscriptions.
class LocalBus final : public Bus {
public:
    Subscription subscribe(Topic topic, Subscriber subscriber) override;
    void publish(const Topic& topic, const Notice& notice) override;

    /// Those that have a subscriber, each once.
    std::vector<Topic> topics() const;

private:
    std::multimap<Topic, std::weak_ptr<const Subscriber>> subscribers_;
};

}  // namespace sebaris::app
