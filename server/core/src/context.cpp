#include "sebaris/core/context.hpp"

#include "sebaris/core/registry.hpp"

namespace sebaris::server {

Context::Context(Surroundings surroundings) : Surroundings(std::move(surroundings)) {
    for (const Pool& pool : registry.pools) {
        workers_[pool.name] = make_workers(pool);
    }
}

void Context::start() {
    for (const RepeatedJob& job : registry.jobs) {
        background.repeat(job.pause, [this, &job] { return job.run(*this); });
    }
}

Task<> Context::tell(std::type_index type, void* event) {
    for (const Listeners::Handler& listener : registry.listeners.of(type)) {
        co_await listener(*this, event);
    }
}

Refusal Context::refusal_for(const std::exception& failure) const {
    background.report(failure.what());
    const bool may_pass = dynamic_cast<const StoreUnavailable*>(&failure) != nullptr;
    return may_pass ? refusal::busy : refusal::internal;
}

}  // namespace sebaris::server
