// Functions that wait for events, so that one feature can react to another that does not know it.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <typeindex>
#include <vector>

namespace sebaris::server {

/// An event is any struct. Its handlers are called in the order in which they were added, and may
/// fill in parts of it. They are plain functions, so all that they can reach is their `Subject`.
template <typename Returned, typename Subject>
class Handlers {
public:
    using Handler = std::function<Returned(Subject&, void* event)>;

    template <typename Event>
    void add(Returned (*handler)(Subject&, Event&)) {
        by_event_[typeid(Event)].emplace_back([handler](Subject& subject, void* event) {
            return handler(subject, *static_cast<Event*>(event));
        });
    }

    std::span<const Handler> of(std::type_index event) const {
        const auto found = by_event_.find(event);
        if (found == by_event_.end()) return {};
        return found->second;
    }

private:
    std::map<std::type_index, std::vector<Handler>> by_event_;
};

}  // namespace sebaris::server
