// A queue for each address, so that one address takes one place in a queue that all share.
#pragma once

#include <unordered_map>

#include "sebaris/app/turnstile.hpp"

namespace sebaris::api {

/// Must outlive its places.
class AddressQueues {
public:
    /// The next from the address goes on when this is destroyed.
    struct Place {
        std::shared_ptr<app::Turnstile> queue;
        app::Turnstile::Turn turn;
    };

    explicit AddressQueues(app::Scheduler& scheduler) : scheduler_(scheduler) {}

    app::Task<Place> enter(std::string network) {
        Place place{.queue = queues_[network].lock()};
        if (!place.queue) {
            const auto forget = [this, network](app::Turnstile* queue) {
                queues_.erase(network);
                delete queue;
            };
            place.queue = std::shared_ptr<app::Turnstile>(new app::Turnstile(scheduler_), forget);
            queues_[network] = place.queue;
        }

        place.turn = co_await place.queue->enter();
        co_return place;
    }

private:
    app::Scheduler& scheduler_;
    std::unordered_map<std::string, std::weak_ptr<app::Turnstile>> queues_;
};

}  // namespace sebaris::api
