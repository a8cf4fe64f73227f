// A mutex for each key, such as an address or a tournament, kept only while somebody wants it.
#pragma once

#include <unordered_map>

#include "sebaris/core/tasks/async_mutex.hpp"

namespace sebaris::server {

/// Must outlive its places.
class KeyedMutex {
public:
    /// The next with the key goes on when this is destroyed.
    struct Place {
        std::shared_ptr<AsyncMutex> queue;
        AsyncMutex::Guard turn;
    };

    explicit KeyedMutex(Scheduler& scheduler) : scheduler_(scheduler) {}

    /// How many with the key have their turn or wait for it.
    int length(const std::string& key) const {
        const auto found = queues_.find(key);
        return found == queues_.end() ? 0 : static_cast<int>(found->second.use_count());
    }

    Task<Place> enter(std::string key) {
        Place place{.queue = queues_[key].lock()};
        if (!place.queue) {
            const auto forget = [this, key](AsyncMutex* queue) {
                queues_.erase(key);
                delete queue;
            };
            place.queue = std::shared_ptr<AsyncMutex>(new AsyncMutex(scheduler_), forget);
            queues_[key] = place.queue;
        }

        place.turn = co_await place.queue->lock();
        co_return place;
    }

private:
    Scheduler& scheduler_;
    std::unordered_map<std::string, std::weak_ptr<AsyncMutex>> queues_;
};

}  // namespace sebaris::server
