// A queue for each address, so that one address takes one place in a queue that all share.
#pragma once

#include <unordered_map>

#include "sebaris/core/tasks/async_mutex.hpp"

namespace sebaris::server {

/// Must outlive its places.
class AddressQueues {
public:
    /// The next from the address goes on when this is destroyed.
    struct Place {
        std::shared_ptr<AsyncMutex> queue;
        AsyncMutex::Guard turn;
    };

    explicit AddressQueues(Scheduler& scheduler) : scheduler_(scheduler) {}

    /// How many from the address have their turn or wait for it.
    int length(const std::string& network) const {
        const auto found = queues_.find(network);
        return found == queues_.end() ? 0 : static_cast<int>(found->second.use_count());
    }

    Task<Place> enter(std::string network) {
        Place place{.queue = queues_[network].lock()};
        if (!place.queue) {
            const auto forget = [this, network](AsyncMutex* queue) {
                queues_.erase(network);
                delete queue;
            };
            place.queue = std::shared_ptr<AsyncMutex>(new AsyncMutex(scheduler_), forget);
            queues_[network] = place.queue;
        }

        place.turn = co_await place.queue->lock();
        co_return place;
    }

private:
    Scheduler& scheduler_;
    std::unordered_map<std::string, std::weak_ptr<AsyncMutex>> queues_;
};

}  // namespace sebaris::server
