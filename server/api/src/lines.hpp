// A queue for each address, so that one address takes one place in a queue that all share.
#pragma once

#include <unordered_map>

#include "sebaris/app/turnstile.hpp"

namespace sebaris::api {

/// Must outlive its places.
class Lines {
public:
    /// The next from the address goes on when this is destroyed.
    struct Place {
        std::shared_ptr<app::Turnstile> line;
        app::Turnstile::Turn turn;
    };

    explicit Lines(app::Scheduler& scheduler) : scheduler_(scheduler) {}

    app::Task<Place> enter(std::string network) {
        Place place{.line = lines_[network].lock()};
        if (!place.line) {
            const auto forget = [this, network](app::Turnstile* line) {
                lines_.erase(network);
                delete line;
            };
            place.line.reset(new app::Turnstile(scheduler_), forget);
            lines_[network] = place.line;
        }

        place.turn = co_await place.line->enter();
        co_return place;
    }

private:
    app::Scheduler& scheduler_;
    std::unordered_map<std::string, std::weak_ptr<app::Turnstile>> lines_;
};

}  // namespace sebaris::api
