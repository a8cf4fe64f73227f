#include "sebaris/core/bus.hpp"

namespace sebaris::server {

Bus::Subscription Bus::subscribe(Topic topic, Subscriber subscriber) {
    const auto entry = subscribers_.emplace(std::move(topic), std::weak_ptr<const Subscriber>());
    const auto unsubscribe = [this, entry](const Subscriber* ended) {
        subscribers_.erase(entry);
        delete ended;
    };

    const std::shared_ptr<const Subscriber> held(new Subscriber(std::move(subscriber)),
                                                 unsubscribe);
    entry->second = held;
    return held;
}

void Bus::deliver(const Topic& topic, const Notice& notice) {
    // A copy, since a subscriber may begin or end subscriptions.
    std::vector<std::weak_ptr<const Subscriber>> listeners;
    for (auto [entry, end] = subscribers_.equal_range(topic); entry != end; ++entry) {
        listeners.push_back(entry->second);
    }

    for (const auto& listener : listeners) {
        if (const auto subscriber = listener.lock()) (*subscriber)(notice);
    }
}

std::vector<Topic> Bus::topics() const {
    std::vector<Topic> topics;
    for (const auto& [topic, subscriber] : subscribers_) {
        if (topics.empty() || topics.back() != topic) topics.push_back(topic);
    }
    return topics;
}

}  // namespace sebaris::server
