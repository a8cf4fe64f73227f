#include "sebaris/core/bus.hpp"

namespace sebaris::server {

/// Takes itself off the bus when the last holder lets go.
struct Bus::Listening {
    Listening(Subscribers& all, Topic topic, Subscriber given)
        : hear(std::move(given)),
          subscribers(all),
          entry(all.emplace(std::move(topic), Subscribers::mapped_type())) {}
    ~Listening() { subscribers.erase(entry); }

    Listening(const Listening&) = delete;
    Listening& operator=(const Listening&) = delete;

    Subscriber hear;
    Subscribers& subscribers;
    Subscribers::iterator entry;
};

Bus::Subscription Bus::subscribe(Topic topic, Subscriber subscriber) {
    auto held = std::make_shared<Listening>(subscribers_, std::move(topic), std::move(subscriber));
    held->entry->second = held;
    return held;
}

void Bus::deliver(const Topic& topic, const Notice& notice) {
    // A copy, since a subscriber may begin or end subscriptions.
    std::vector<std::weak_ptr<const Listening>> listeners;
    for (auto [entry, end] = subscribers_.equal_range(topic); entry != end; ++entry) {
        listeners.push_back(entry->second);
    }

    for (const auto& listener : listeners) {
        if (const auto subscriber = listener.lock()) subscriber->hear(notice);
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
