// Publish and subscribe: how news reaches the sockets that care, on whichever server they are.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "sebaris/core/notice.hpp"

namespace sebaris::server {

/// A notice is only a hint to look in the store, so one that is repeated or early does no harm.
/// The bus must outlive its subscriptions.
class Bus {
public:
    using Subscriber = std::function<void(const Notice&)>;
    /// Notices arrive for as long as this is held.
    using Subscription = std::shared_ptr<const void>;

    virtual ~Bus() = default;

    [[nodiscard]] Subscription subscribe(Topic topic, Subscriber subscriber);

    /// Subscribers on this server hear it before this returns.
    template <typename News>
    void publish(const Topic& topic, const News& news) {
        std::string details;
        if constexpr (requires { news.details(); }) details = news.details();

        pass_on(topic, {News::kind, details});
        deliver(topic, {News::kind, details});
    }

    /// Tells the subscribers on this server, and no others.
    void deliver(const Topic& topic, const Notice& notice);

protected:
    /// Those that have a subscriber, each once.
    std::vector<Topic> topics() const;

private:
    struct Listening;
    using Subscribers = std::multimap<Topic, std::weak_ptr<const Listening>>;

    /// Sends a notice to the other servers on the database, if there can be any.
    virtual void pass_on(const Topic& /*topic*/, const Notice& /*notice*/) {}

    Subscribers subscribers_;
};

}  // namespace sebaris::server
